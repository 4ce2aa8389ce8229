from generators import generated_files

for path, content in generated_files().items():
    path.write_bytes(content)
    print(f"{len(content):6} bytes  {path.name}")
