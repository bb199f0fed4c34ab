/* attack.location: where each five faces of the d100 land on each shape of body. */
#include "wfrp/state/gear.h"

const char *const wfrp_body_names[BODIES] = {"humanoid", "winged humanoid",    "four-legged",
                                             "centaur",  "winged four-legged", "bird"};

const char *const wfrp_location_names[PARTS] = {
    "head",         "right arm",  "left arm",  "body",          "right leg",    "left leg",
    NULL,           "right wing", "left wing", "right foreleg", "left foreleg", "right hind leg",
    "left hind leg"};

#define TEN(part) part, part
#define FIFTEEN(part) part, part, part
#define TWENTY(part) TEN(part), TEN(part)
#define TWO_LEGS FIFTEEN(BODY), TEN(BODY), TEN(RIGHT_LEG), TEN(LEFT_LEG)
#define FOUR_LEGS                                                                        \
    TWENTY(BODY), TEN(BODY), TEN(RIGHT_FORELEG), TEN(LEFT_FORELEG), TEN(RIGHT_HIND_LEG), \
        TEN(LEFT_HIND_LEG)

const uint8_t wfrp_locations_by_fives[BODIES][D100 / FACES_A_BAND] = {
    [HUMANOID] = {FIFTEEN(HEAD), TWENTY(RIGHT_ARM), TWENTY(LEFT_ARM), TWO_LEGS},
    [WINGED_HUMANOID] = {FIFTEEN(HEAD), TEN(RIGHT_ARM), TEN(LEFT_ARM), TEN(RIGHT_WING),
                         TEN(LEFT_WING), TWO_LEGS},
    [FOUR_LEGGED] = {FIFTEEN(HEAD), FIFTEEN(BODY), FOUR_LEGS},
    [CENTAUR] = {TEN(HEAD), TEN(RIGHT_ARM), TEN(LEFT_ARM), FOUR_LEGS},
    [WINGED_FOUR_LEGGED] = {TEN(HEAD), TEN(RIGHT_WING), TEN(LEFT_WING), FOUR_LEGS},
    [BIRD] = {FIFTEEN(HEAD), TWENTY(RIGHT_WING), TWENTY(LEFT_WING), TWO_LEGS},
};
