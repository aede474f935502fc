"""The Smart Game Format: version 4 is written, and whatever servers and editors write is read.

In Shift-JIS or GBK half a character can look like a bracket, so a file is decoded first. Then
`collection` finds its games, `syntax` a game's nodes, `header` its rules, and `reader` its moves.
sgfmill escapes and writes; its parser is too strict for real files, and cannot place a fault.

Reading accepts:

- text around a game, quoted lines, and spelled-out line breaks;
- missing semicolons or outer brackets, a move in the root, and names or results in a later node;
- property names such as AddBlack, sz and 5A, which is written back as FIVEA;
- unescaped brackets in pairs, as in C[Ann [3k]: hi];
- points such as B[PD] and B[h8], and a pass as B[pass] or, up to 19×19, B[tt];
- komi in KO.
"""
