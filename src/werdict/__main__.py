from werdict.cli import main

main()
