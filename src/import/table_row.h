/* A pasted table with one header and a fighter to each row: "Captain 4 4 4 3 3 1 4 1 8 Sword". */
#ifndef IMPORT_TABLE_ROW_H
#define IMPORT_TABLE_ROW_H

#include "import/labels.h"

enum { MOST_TABLE_COLUMNS = MOST_CHARACTERISTICS + 8, FEWEST_IN_A_ROW = 6 };

/* Its columns of numbers: a characteristic, or else a field such as the count or the cost. */
typedef struct TableHeader {
    int characteristics[MOST_TABLE_COLUMNS];
    Topic fields[MOST_TABLE_COLUMNS];
    int width;
    int needed;  /* columns up to the last that a row must fill */
    Topic words; /* what any words after the numbers are */
    const char *start;
    Token last;
} TableHeader;

/* False where the header that starts at `first` holds only part of a profile. `text` is where to
 * look back to. */
bool read_table_header(const Language *language, const char *text, const Token *first,
                       TableHeader *header);

typedef struct TableRow {
    Token values[MOST_TABLE_COLUMNS + 1];
    int count;
    int numbers;
} TableRow;

/* The values from here to the end of the line, or down the lines where each has one. */
void gather_row(const TableHeader *header, const Token *first, TableRow *row);

/* Leaves one value for each column, or fails: a number may be part of the name, or of the gear. */
bool fit_row(Roster *roster, const TableHeader *header, TableRow *row);

bool add_row(Roster *roster, Node *entry, const TableHeader *header, const TableRow *row);

#endif
