"""The screens that the console stacks up: menus, help, and the game in play."""
