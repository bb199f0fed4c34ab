/*
 * Printed by build/tune, and then changed where play was silly: `urge` and `lull`, or two warbands
 * idle for their first turns; and `eagerness`, `shot_lost`, `shot_now` and `charged`, or an archer
 * stays to be charged. tests/table/sensible_test.c holds such cases.
 */
#include "mordheim/orders/weights.h"

const Weights MH_WEIGHTS = {
    .prowess = 0.851,
    .leader = 0.059,
    .later_rounds = 0.986,
    .finishing = 0.774,
    .ganging_up = 0.293,
    .eagerness = 0.04,
    .company = 0.0969,
    .shot_lost = 1.6,
    .escape = 0.688,
    .counter = 1.06,
    .shot_now = 2,
    .shot_next = 0.651,
    .spell = 1.39,
    .hidden = 0.61,
    .roof = 0.142,
    .fire = 0.652,
    .stray_fire = 0.0872,
    .charged = 1.1,
    .charged_more = 0.763,
    .riposte = 1.02,
    .shared = 1.38,
    .unseen = 0.398,
    .support = 0.238,
    .threat = 0.138,
    .sure_threat = 0.807,
    .relief = 0.144,
    .ahead = 0.0329,
    .astray = 0.00484,
    .fall = 0.0681,
    .urge = 0.005,
    .outshot = 0.149,
    .lull = 0.0025,
    .help = 0.0133,
    .marksman = 0.0933,
};
