from keycade.cli import main

raise SystemExit(main())
