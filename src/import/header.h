/* Where a profile starts in running text. */
#ifndef IMPORT_HEADER_H
#define IMPORT_HEADER_H

#include "import/languages.h"

typedef struct Header {
    const Language *language;
    const char *other_edition; /* why it is refused, or NULL */
} Header;

/* True at the "WS BS" or "M WS" that starts a header, or a profile such as "WS 35 BS 30 ...". */
bool header_at(const Token *token, Header *header);

/* A word of "Main Profile" or "Secondary Profile". */
bool is_caption(const Token *token);
bool is_secondary_caption(const Token *token);

/* A word before a row of a character's sheet: "Starting", "Advance", "Current". */
bool is_row_label(const Token *token);

/* A value, unless it only opens a line of words: "- Goblin -", "3 Goblins". */
bool is_cell(const Token *token);

/* A short word with a value after it on its line, as "3O" in the middle of a row. */
bool is_slip(const Token *token);

#endif
