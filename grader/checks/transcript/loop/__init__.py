"""The game engine: it judges a program by running the author's game loop against its output.

`rehearsal` plays the loop by itself, which gives the right output and tells `rulebook` what games
look like. `sheets` turns a run into lines and reads, and `walk` follows the loop through one.
`learning` finds the `lexicon` under which a program's own words make sense, `keyboard` what to type
for it, and `decks` how to stack its deck. `blame` charges each cause once, `umpire` gives the
findings, and `match` makes the runs.
"""
