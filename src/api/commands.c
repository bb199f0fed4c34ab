/* The commands, in the order that the help lists them. */
#include "api/library.h"

extern const Command ODDS_COMMAND, MATCHUPS_COMMAND, CLIMB_COMMAND, COMPARE_COMMAND,
    BALANCE_COMMAND, ADVISE_COMMAND, NEW_COMMAND, DO_COMMAND, PLAY_COMMAND, SHOW_COMMAND,
    LOG_COMMAND, UNDO_COMMAND, REDO_COMMAND, EXPORT_COMMAND, IMPORT_COMMAND, CHECK_COMMAND,
    RULES_COMMAND, WEB_COMMAND;

const Command *const COMMANDS[] = {&ODDS_COMMAND,
                                   &MATCHUPS_COMMAND,
                                   &CLIMB_COMMAND,
                                   &COMPARE_COMMAND,
                                   &BALANCE_COMMAND,
                                   &ADVISE_COMMAND,
                                   &NEW_COMMAND,
                                   &DO_COMMAND,
                                   &PLAY_COMMAND,
                                   &SHOW_COMMAND,
                                   &LOG_COMMAND,
                                   &UNDO_COMMAND,
                                   &REDO_COMMAND,
                                   &EXPORT_COMMAND,
                                   &IMPORT_COMMAND,
                                   &CHECK_COMMAND,
                                   &RULES_COMMAND,
                                   &WEB_COMMAND,
                                   NULL};
