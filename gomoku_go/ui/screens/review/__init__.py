"""The review screen and the position editor.

screen       lays out the bar with its `header`, the board, the `tabs` and the `graph`
tab          what a tab is; `story_tab`, `moves_tab` and `engine_tab` are the main ones
view         the review as the plain values that the board and the panels draw, with its `words`
actions      what the buttons and keys do, with their `dialogs`
story_tab    opens each moment on a `moment_card`
line_stepper steps through a line that a tab shows
threats      the tab of gomoku's questions about forced wins, and their answers on the board
moves_tab    holds the `variation_view`, the `comment_box`, the `mark_tools` and the `tools` menu
info_dialog  the names, the date, the event and the rules
count        counts any position of Go
editor       sets up a position, and has `shared_tools` in common with the review
"""
