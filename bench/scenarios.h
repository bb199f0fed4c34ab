/* The fights that are timed, as text that lasts until the program ends. */
#ifndef BENCH_SCENARIOS_H
#define BENCH_SCENARIOS_H

#include <stdbool.h>

extern const char USUAL_DUEL[];    /* WFRP, with the default rules and orders */
extern const char TWO_WARBANDS[];  /* 12 against 15 in the ruins */
extern const char ENDLESS_BRAWL[]; /* 20 against 20 who can hardly hurt each other */

/* Five against five on a square WFRP map: with a tenth of it walls, or one wall right across. */
const char *on_a_map(int side, bool is_cut_in_two);

/* Twelve against twelve among as many pieces of terrain as a table may hold. */
const char *on_a_crowded_table(void);

/* Ten different WFRP fighters on each side. */
const char *ten_by_ten(void);

#endif
