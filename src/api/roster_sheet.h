/* `fray check --sheet`: each side in few enough lines for one sheet of paper. */
#ifndef API_ROSTER_SHEET_H
#define API_ROSTER_SHEET_H

#include "engine/game.h"

/* `checked` is the result of `fray check`. */
void print_sheet(Text *out, const Setup *setup, const Node *checked, int columns);

#endif
