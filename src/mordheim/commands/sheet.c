/* What the GM does with a warrior's profile and save: calls for a test, or changes them. */
#include "engine/profile.h"
#include "mordheim/commands/rulings.h"
#include "mordheim/load/load.h"
#include "mordheim/rolls/dice_tests.h"

enum { MOVEMENT, LEADERSHIP = CHARACTERISTICS - 1 };

static Names testable(Arena *arena)
{
    (void)arena;
    return names_until_null(MH_CHARACTERISTICS);
}

static bool test(Context *cx, int who, int which, Report *report)
{
    const char *name = MH_CHARACTERISTICS[which];
    if (which == MOVEMENT && mh_warrior(cx, who)->move_dice)
        return refuse(report, "test.characteristic",
                      "%s rolls for his Movement, so he has none to test", mh_name(cx, who));
    if (which == LEADERSHIP) {
        bool passed = mh_leadership_test(cx, ROLL_TEST, who, NOBODY);
        tell(cx, EVENT_LEADERSHIP_TEST, who, NOBODY, .failed = !passed, .item = name);
        return true;
    }
    bool passed = mh_characteristic_test(cx, ROLL_TEST, who, (MordheimSubject)(STAT_M + which), 0);
    tell(cx, EVENT_TEST, who, NOBODY, .failed = !passed, .item = name);
    return true;
}

static void follow_characteristic(Context *cx, int who, const char *key, int value, Arena *arena,
                                  Node *entry)
{
    Fighter *fighter = mh_fighter(cx, who);
    if (same_name(key, "W"))
        fighter->wounds = (uint8_t)shift_wounds(arena, entry, fighter->wounds,
                                                value - mh_printed(cx, who, STAT_W));
    /* Settling gives him this turn's allowance afresh. */
    if (same_name(key, "M") && mh_on_table(cx))
        mh_model(cx, who)->move = 0;
}

static bool set_save(Context *cx, int who, Phrase *phrase, Node *entry, Report *report)
{
    (void)cx;
    (void)who;
    const char *save = phrase_rest(phrase);
    node_set(entry, "fixed_save", new_text(phrase->arena, save));
    return *save || bad_input(report, NULL, "say what his save is: from 2 to 6, or none");
}

const SheetRulings MH_SHEET_RULINGS = {testable, test, follow_characteristic, "save", set_save};
