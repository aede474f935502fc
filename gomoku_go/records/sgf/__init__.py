"""The Smart Game Format, version 4, on sgfmill's grammar.

The grammar reads bytes, and in Shift-JIS or GBK half a character can look like a bracket.
So a file is decoded first, and the grammar only ever sees UTF-8.
"""
