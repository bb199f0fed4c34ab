/* What a warrior holds in each hand, and the saves that follow from it. */
#include <string.h>

#include "mordheim/load/load.h"

static bool can_use(const Loader *loader, int who, const Item *weapon)
{
    Context cx = mh_loading(loader);
    return !mh_does(weapon, RIDERS_ONLY) || mh_has(&cx, who, HAS_MOUNT);
}

static bool has_one_hand(const Loader *loader, int who)
{
    Context cx = mh_loading(loader);
    return mh_has(&cx, who, ONE_HAND) && !mh_has(&cx, who, THIRD_ARM);
}

/* The first listed that will do. A roster's order says nothing, so there a dagger comes last. */
static int first_weapon(const Loader *loader, int who, int main_slot)
{
    const Warrior *warrior = &loader->muster->warriors[who];
    bool from_roster = loader->setup->fighters[who].from_roster;
    int dagger = -1;
    for (int i = 0; i < warrior->item_count; i++) {
        const Item *item = warrior->items[i];
        if (item->kind != MELEE_WEAPON || i == main_slot || !can_use(loader, who, item) ||
            (mh_does(item, TWO_HANDS) && has_one_hand(loader, who)) ||
            (main_slot >= 0 && !mh_may_pair(warrior->items[main_slot], item)))
            continue;
        if (!from_roster || !mh_is_built_in(item, "dagger"))
            return i;
        dagger = dagger < 0 ? i : dagger;
    }
    return dagger;
}

/* NULL when memory runs out. */
static const Item *bare_hands(const Loader *loader, int who)
{
    Context cx = mh_loading(loader);
    if (mh_has(&cx, who, NATURAL_WEAPONS))
        return &MH_NATURAL_WEAPONS;
    const Item *fist = mh_built_in(loader->book, SECTION_WEAPONS, "fist");
    return fist && give_rule(loader->setup, who, fist->definition, WHILE_WIELDED, NULL) ? fist
                                                                                        : NULL;
}

/* A brace is two of one kind. */
Pistols mh_pistols_of(const Warrior *warrior, const Item *another)
{
    Pistols pistols = {0};
    for (int i = 0; i <= warrior->item_count && pistols.count < COUNT_OF(pistols.items); i++) {
        const Item *item = i < warrior->item_count ? warrior->items[i] : another;
        if (!item || !is_pistol(item))
            continue;
        if (mh_carries(warrior, item) + (another && same_name(item->name, another->name)) > 1)
            pistols = (Pistols){{item, item}, 2};
        else if (pistols.count == 0)
            pistols = (Pistols){{item}, 1};
    }
    return pistols;
}

static bool take_up_weapons(const Loader *loader, int who)
{
    Warrior *warrior = &loader->muster->warriors[who];
    int main_slot = first_weapon(loader, who, -1);
    warrior->main_weapon = main_slot < 0 ? bare_hands(loader, who) : warrior->items[main_slot];
    if (!warrior->main_weapon)
        return false;
    for (int i = 0; i < warrior->item_count && !warrior->off_hand; i++)
        if (mh_is_guard(warrior->items[i]) && mh_may_pair(warrior->main_weapon, warrior->items[i]))
            warrior->off_hand = warrior->items[i];
    Pistols pistols = mh_pistols_of(warrior, NULL);
    int fired = mh_pistols_in_melee(pistols, warrior->main_weapon, warrior->off_hand);
    warrior->pistol = fired ? pistols.items[0] : NULL;
    warrior->brace = fired > 1;
    int off_slot = main_slot < 0 ? -1 : first_weapon(loader, who, main_slot);
    if (!warrior->off_hand && off_slot >= 0)
        warrior->off_hand = warrior->items[off_slot];
    return true;
}

static bool wield_item(const Loader *loader, Warrior *warrior, const Item *item, const Node *at)
{
    if (is_pistol(item)) {
        warrior->brace = warrior->pistol == item;
        warrior->pistol = warrior->pistol ? warrior->pistol : item;
    } else if (item->kind == MELEE_WEAPON && !warrior->main_weapon) {
        warrior->main_weapon = item;
    } else if ((item->kind == MELEE_WEAPON || mh_is_guard(item)) && !warrior->off_hand) {
        warrior->off_hand = item;
    } else {
        return bad_input(
            loader->report, at,
            "wield takes a melee weapon, and one more weapon, shield or buckler: not %s too",
            item->name);
    }
    return true;
}

static bool read_wield(const Loader *loader, int who, const Node *wield)
{
    Warrior *warrior = &loader->muster->warriors[who];
    const Node *names = read_list(loader->arena, wield, loader->report);
    const Item *previous = NULL;
    EACH_NODE (name, names) {
        const Item *item = mh_item_named(loader->book, name->text);
        if (!item)
            return mh_unknown_item(loader->book, name, "weapon", name->text);
        bool is_unarmed =
            mh_is_built_in(item, "fist") || (item->kind == SKILL && mh_does(item, NATURAL_WEAPONS));
        if (!is_unarmed &&
            mh_carries(warrior, item) < (previous && same_name(previous->name, item->name) ? 2 : 1))
            return bad_input(loader->report, name,
                             "he has no %s to wield: list it under weapons too", item->name);
        item = is_unarmed ? bare_hands(loader, who) : mh_carried(warrior, item);
        if (item && !can_use(loader, who, item))
            return bad_input(loader->report, name, "a %s is of no use on foot", item->name);
        if (!item || !wield_item(loader, warrior, item, name))
            return false;
        previous = item;
    }
    if (!warrior->main_weapon)
        warrior->main_weapon = bare_hands(loader, who);
    if (!warrior->main_weapon)
        return false;
    int pistols_named = 0;
    EACH_NODE (name, names)
        pistols_named += is_pistol(mh_item_named(loader->book, name->text));
    const Item *second =
        warrior->off_hand || pistols_named > 1 ? warrior->off_hand : warrior->pistol;
    if (second && !mh_may_pair(warrior->main_weapon, second))
        return bad_input(loader->report, wield, "%s cannot be used beside %s", second->name,
                         warrior->main_weapon->name);
    return names != NULL;
}

void mh_draw_pistols(Warrior *warrior, const Item *pistol, int count)
{
    const Item *guard =
        warrior->off_hand && mh_is_guard(warrior->off_hand) ? warrior->off_hand : NULL;
    if (count > 0)
        count =
            mh_pistols_in_melee((Pistols){{pistol, pistol}, count}, warrior->main_weapon, guard);
    warrior->pistol = count > 0 ? pistol : NULL;
    warrior->brace = count > 1;
    warrior->brace_exposes = warrior->brace ? warrior->shield_worth : 0;
    warrior->weapons[true][MAIN_HAND] = warrior->brace ? pistol : warrior->main_weapon;
    warrior->weapons[true][OFF_HAND] = guard ? NULL : warrior->off_hand;
    if (warrior->pistol)
        warrior->weapons[true][OFF_HAND] = pistol;
}

/* After a first round a lance gives way to the next weapon, unless that is a dagger. */
static void choose_later_weapons(Warrior *warrior)
{
    const Item **later = warrior->weapons[false];
    const Item *guard =
        warrior->off_hand && mh_is_guard(warrior->off_hand) ? warrior->off_hand : NULL;
    later[MAIN_HAND] = warrior->main_weapon;
    later[OFF_HAND] = guard ? NULL : warrior->off_hand;
    for (int i = 0; i < warrior->item_count && mh_does(warrior->main_weapon, RIDERS_ONLY); i++) {
        const Item *item = warrior->items[i];
        if (item->kind == MELEE_WEAPON && mh_does(later[MAIN_HAND], RIDERS_ONLY) &&
            !mh_is_built_in(item, "dagger") && (!guard || mh_may_pair(item, guard)))
            later[MAIN_HAND] = item;
    }
}

static void add_to_arsenal(Warrior *warrior, const Item *item)
{
    int there = 0;
    for (int i = 0; i < warrior->arsenal_count; i++)
        there += warrior->arsenal[i] == item;
    if (item && item->kind == MELEE_WEAPON && there < mh_carries(warrior, item) &&
        warrior->arsenal_count < MAX_ARSENAL)
        warrior->arsenal[warrior->arsenal_count++] = item;
}

static bool stock_arsenal(const Loader *loader, int who)
{
    Warrior *warrior = &loader->muster->warriors[who];
    const Muster *muster = loader->muster;
    bool on_table = muster->ground != NO_TABLE;
    warrior->may_be_disarmed = on_table && muster->rules.misfires && warrior->pistol;
    bool may_dismount = on_table && mh_does(warrior->main_weapon, RIDERS_ONLY);
    if (!(muster->rules.criticals_by_weapon || may_dismount) || is_bare(warrior->main_weapon))
        return true;
    add_to_arsenal(warrior, warrior->weapons[false][MAIN_HAND]);
    add_to_arsenal(warrior, warrior->off_hand);
    for (int i = 0; i < warrior->item_count; i++)
        if (can_use(loader, who, warrior->items[i]))
            add_to_arsenal(warrior, warrior->items[i]);
    warrior->may_be_disarmed = true;
    warrior->bare_hands = bare_hands(loader, who);
    return warrior->bare_hands != NULL;
}

static bool is_against_missiles_only(const Row *row)
{
    for (const Condition *one = row->conditions; one < row->conditions + row->condition_count;
         one++)
        if (one->kind == IF_CIRCUMSTANCE && one->index == IN_SHOOTING && !one->negated)
            return true;
    return false;
}

/* What a mount, a thick hide or a daemon's aura adds, which a player counts into his printed save.
 */
static int added_to_save(const Bearer *bearer)
{
    int added = 0;
    for (const Possession *has = bearer->possessions; has; has = has->next) {
        for (int i = 0; i < has->definition->row_count && !has->gate; i++) {
            const Row *row = has->definition->rows[i];
            if (has->definition->is_built_in && row->subject == TO_SAVE &&
                row->operation == OP_ADD && row->amount > 0 && !row->of_enemy && !row->aura &&
                !is_against_missiles_only(row))
                added += row->amount;
        }
    }
    return added;
}

static void work_out_saves(const Loader *loader, int who, int printed)
{
    const Entrant *entrant = &loader->setup->fighters[who];
    Warrior *warrior = &loader->muster->warriors[who];
    int armour = NO_SAVE;
    int with_shield = NO_SAVE;
    bool carried = false;
    for (int i = 0; i < warrior->item_count; i++) {
        const Item *item = warrior->items[i];
        armour = item->save > 0 ? mh_min(armour, item->save) : armour;
        if (item->save > 0 && !mh_does(item, TAKES_NO_SHIELD))
            with_shield = mh_min(with_shield, item->save);
        carried = carried || (item->kind > MISSILE_WEAPON && mh_does(item, IS_SHIELD));
    }
    bool wielded = warrior->off_hand && mh_does(warrior->off_hand, IS_SHIELD);
    int bonus = loader->muster->rules.shield_bonus;
    int added = printed > 0 ? added_to_save(&loader->setup->bearers[who]) : 0;
    /* A printed save has the shield in it, by the book or by the club's own bonus. */
    const int shields[] = {carried, wielded, carried * bonus};
    bool is_explained = printed == 0;
    for (int i = 0; i < COUNT_OF(shields); i++) {
        int worn = mh_min(armour, with_shield - shields[i]);
        is_explained |= printed == worn - added || printed == worn;
    }
    if (!is_explained) {
        if (entrant->from_roster)
            warn_at(loader->report, entrant->node,
                    "%s has a printed save of %d+, which the gear does not explain: the printed "
                    "one is used",
                    entrant->entry, printed);
        armour = with_shield = printed + added + carried;
    }
    warrior->save = mh_min(mh_min(armour, with_shield - wielded * bonus), NO_SAVE);
    warrior->shield_worth = mh_min(armour, NO_SAVE) - warrior->save;
    warrior->missile_save = mh_min(mh_min(armour, with_shield - carried * bonus), NO_SAVE);
}

/* What the GM has set holds in melee and against missiles, whatever he wears. */
static bool read_fixed_save(const Loader *loader, Warrior *warrior, const Node *node)
{
    int save = NO_SAVE;
    if (!node)
        return true;
    const char *number = arena_copy_n(loader->arena, node->text, strcspn(node->text, "+"));
    if (!same_name(node->text, "none") &&
        (!parse_int(number, &save) || save < 2 || save >= NO_SAVE))
        return bad_input(loader->report, node, "a fixed save is from 2 to 6 or none, not \"%s\"",
                         node->text);
    warrior->save = warrior->missile_save = save;
    warrior->shield_worth = 0;
    return true;
}

static bool keep_to_one_hand(const Loader *loader, int who, const Node *wield)
{
    Warrior *warrior = &loader->muster->warriors[who];
    if (wield && (warrior->off_hand || mh_does(warrior->main_weapon, TWO_HANDS)))
        return bad_input(loader->report, wield, "he has only one hand to wield anything with");
    warrior->off_hand = warrior->pistol = NULL;
    warrior->brace = false;
    return true;
}

bool mh_arm(const Loader *loader, int who, int printed_save)
{
    const Node *wield = node_get(loader->setup->fighters[who].node, "wield");
    if (wield ? !read_wield(loader, who, wield) : !take_up_weapons(loader, who))
        return false;
    if (has_one_hand(loader, who) && !keep_to_one_hand(loader, who, wield))
        return false;
    Warrior *warrior = &loader->muster->warriors[who];
    for (int i = 0; i < warrior->item_count; i++)
        if (!can_use(loader, who, warrior->items[i]))
            note_no_effect(
                loader->setup, who,
                arena_format(loader->arena, "%s (he has no mount)", warrior->items[i]->name));
    work_out_saves(loader, who, printed_save);
    if (!read_fixed_save(loader, warrior,
                         node_get(loader->setup->fighters[who].node, "fixed_save")))
        return false;
    warrior->is_encumbered = mh_does(warrior->main_weapon, IS_CUMBERSOME);
    choose_later_weapons(warrior);
    mh_draw_pistols(warrior, warrior->pistol, (warrior->pistol != NULL) + warrior->brace);
    return stock_arsenal(loader, who);
}
