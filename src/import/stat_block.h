/* One creature's profile, however a PDF or a page has broken its table up. */
#ifndef IMPORT_STAT_BLOCK_H
#define IMPORT_STAT_BLOCK_H

#include "import/labels.h"

enum { MOST_INTERRUPTIONS = 4 };

typedef struct StatBlock {
    Profile profile;
    Token last;                             /* of its tokens */
    Span row_name;                          /* words between the header and its values */
    Span interruptions[MOST_INTERRUPTIONS]; /* other text in the middle of it */
    int interruption_count;
} StatBlock;

/* `first` starts a header in the roster's language. `name` is his, or empty. */
bool read_stat_block(Roster *roster, const Token *first, const char *name, StatBlock *block);

#endif
