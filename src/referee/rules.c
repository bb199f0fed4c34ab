#include "referee/rules.h"

const Rule REFEREE_RULES[] = {
    {"referee.whose-turn", "only the one whose decision it is may act"},
    {"referee.over", "nothing is done in a fight that is over, unless its end is undone"},
    {"referee.not-over", "what follows a fight waits until it has ended"},
    {"referee.out", "a fighter who is out cannot be given a plan or an effect, or be removed"},
    {"referee.die-first", "a die that is being asked for comes before any other command"},
    {"referee.no-die", "a face is taken only while a die is being asked for"},
    {"referee.mid-step", "no change may rewrite what was already rolled or chosen"},
    {"referee.moved-on", "a command with --at is done only if nothing has happened since then"},
    {"referee.cannot-be", "a value that the GM sets must agree with the fighter's other fields"}};

const int REFEREE_RULE_COUNT = COUNT_OF(REFEREE_RULES);
