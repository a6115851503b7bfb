# fish completion for swerve(6)

set -l games arrow snake fish track flap traffic
set -l commands levels print check pack edit replay scores stats export import sprint lobby who watch host admin

complete -c swerve -f
complete -c swerve -n "not __fish_seen_subcommand_from $games $commands" -a "$games $commands"
complete -c swerve -n '__fish_seen_subcommand_from admin' -a 'list say kick ban unban rename release remove prune levels unpublish verify backup restore'
complete -c swerve -n '__fish_seen_subcommand_from scores' -a "$games"
complete -c swerve -n '__fish_seen_subcommand_from print check pack edit replay export import backup restore' -F

complete -c swerve -l level -r -F -a daily -d 'Play that level, even if it is locked'
complete -c swerve -l pack -r -F -a 'campaign master classic' -d 'The pack that level numbers refer to'
complete -c swerve -l title -x -d 'The name of a new pack'
complete -c swerve -l seed -x -d 'The same round for everyone who gives that text'
complete -c swerve -l daily -d 'The round of the day'
complete -c swerve -l endless -d 'Ever harder generated levels, on three lives'
complete -c swerve -l mode -x -a 'classic maze arena expert endless stages airfield ridge storm carrier' -d 'A mode of the game'
complete -c swerve -l together -d 'Join a room, or open one'
complete -c swerve -l demo -d 'Watch the bot play'
complete -c swerve -l record -r -F -d 'Write the last replay there'
complete -c swerve -l code -d 'Print a share code or a challenge code'
complete -c swerve -l verify -d 'Run a replay unseen and print the result'
complete -c swerve -l all -d 'Every score that is kept'
complete -c swerve -l json -d 'The scores as JSON'
complete -c swerve -l yes -d 'Answer yes to every question'
complete -c swerve -l port -x -d 'The port to serve on'
complete -c swerve -l listen -x -d 'Serve on this address alone'
complete -c swerve -l open -d 'Admit anyone, with no invitation'
complete -c swerve -l install -d 'Set up a lasting arcade'
complete -c swerve -l uninstall -d 'Undo that, and keep its data'
complete -c swerve -l door -x -d 'As swerve host runs a kiosk'
complete -c swerve -l glyphs -x -a 'auto pixels mosaic braille blocks ascii' -d 'What to draw with'
complete -c swerve -l theme -x -a 'auto dark light mono' -d 'The colours'
complete -c swerve -l fps -x -d 'The most frames a second'
complete -c swerve -l output -x -a 'auto curses compact' -d 'How to draw'
complete -c swerve -l sound -x -a 'off bell audio' -d 'How to play sounds'
complete -c swerve -l name -x -d 'Your name in the scores'
complete -c swerve -l scores-dir -x -a '(__fish_complete_directories)' -d 'Share scores through a folder'
complete -c swerve -l kiosk -d 'Serve guests safely'
complete -c swerve -l idle -x -d 'Quit when left alone so long'
complete -c swerve -l help -d 'Print the help'
complete -c swerve -l version -d 'Print the version'
