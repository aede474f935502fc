"""The window, and the only importer of pygame.

Nothing on screen is kept in step with the game, because nothing on screen is kept: each frame
is drawn afresh from the session, and drawing a control is what makes it clickable.

    app       the entry points
    window    the operating system's window, and the loop that sleeps until something changes
    crash     what the player is told after a fault
    shell     draws what is up, and passes input to it
    navigator which screen and dialog are up; `host` lists what they may ask of it
    filing    files and the clipboard; `reader` reads a record, and `opening` picks its screen
    screens/  the home screen and the dialogs
    game/     the game screen and its panels
    review/   the review and the position editor
    duel/     the screen for a series between two computers
    lab/      the search lab, and the view of a tree
    learn/    lessons and puzzles
    board/    wood, stones and the marks on them
    toolkit/  canvas, text, focus and widgets, which know no game
"""

import os

# Standard output is for results, so pygame may not greet it.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
