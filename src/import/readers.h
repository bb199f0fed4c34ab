/* One reader for each kind of file. Each adds its entries to the roster, or fails with the cause.
 */
#ifndef IMPORT_READERS_H
#define IMPORT_READERS_H

#include "import/roster.h"
#include "text/csv_read.h"

/* A Toolheim roster, as YAML gave it or as toolheim_outline() did. */
bool read_toolheim(Roster *roster, const Node *document);

/* The same document out of text that is not quite YAML, read a line at a time. NULL on failure. */
Node *toolheim_outline(Roster *roster, const char *text);

/* Any other document. It adds nothing, and succeeds, where no object in it is a fighter. */
bool read_objects(Roster *roster, const Node *document);

/* Whether the document is no fighter itself, but holds one. */
bool has_nested_fighter(Arena *arena, const Node *document);

/* Lines of types and gear. It adds nothing, and succeeds, where no line names a type. */
bool read_type_list(Roster *roster, const char *text, const GameLists *lists);

/* The `roster` of a New Recruit export. */
bool read_new_recruit(Roster *roster, const Node *list);

enum { FEWEST_CHARACTERISTICS = 5 }; /* among the headings of a sheet */

/* What parts the cells, if this is a sheet with a header and a fighter to each row; or else 0. */
char sheet_separator(Arena *arena, const char *text);
bool read_sheet(Roster *roster, const char *text, char separator);

/* The columns of a sheet that has a fighter to each, as rows. None where the text is no such sheet.
 */
typedef struct TurnedSheet {
    const Csv *rows;
    int count;
} TurnedSheet;

TurnedSheet turned_sheet_in(Arena *arena, const char *text);
bool read_turned_sheet(Roster *roster, TurnedSheet turned);

/* Stat blocks and tables in running text. It adds nothing, and succeeds, where there are none. */
bool read_pasted(Roster *roster, const char *text);

#endif
