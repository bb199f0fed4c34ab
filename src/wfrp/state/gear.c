#include "wfrp/state/gear.h"

const char *const wfrp_characteristic_names[CHARACTERISTICS + 1] = {
    "WS", "BS", "S",  "T", "Ag",  "Int", "WP", "Fel", "A",
    "W",  "SB", "TB", "M", "Mag", "IP",  "FP", NULL};
