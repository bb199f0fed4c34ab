#include "referee/whom.h"

static bool ends_a_name(Phrase rest, const char *then)
{
    return !then || phrase_done(&rest) || take_words(&rest, ",") || take_words(&rest, "and") ||
           take_words(&rest, then);
}

static void choose_side(const Setup *setup, int side, Chosen *chosen)
{
    EACH_OF (who, &setup->sides[side])
        chosen->has[who] = true;
}

static bool take_team_or_all(const Setup *setup, Phrase *phrase, const char *then, Chosen *chosen)
{
    Phrase rest = *phrase;
    int named = take_one_of(&rest, (Names){&setup->sides[0].team, sizeof(Side), setup->side_count});
    if ((named < 0 && !take_words(&rest, "everybody")) || !ends_a_name(rest, then))
        return false;
    *phrase = rest;
    for (int side = 0; side < setup->side_count; side++) {
        const char *team = setup->sides[side].team;
        if (named < 0 || (team && same_name(team, setup->sides[named].team)))
            choose_side(setup, side, chosen);
    }
    return true;
}

static bool take_beginning(const Fight *fight, Phrase *phrase, Chosen *chosen)
{
    const Setup *setup = fight->setup;
    int index = 0;
    if (!starts_with_name(phrase, fighter_names(setup)) &&
        starts_with_name(phrase, side_names(setup))) {
        if (!take_name(phrase, "side", side_names(setup), &index, fight->report))
            return false;
        choose_side(setup, index, chosen);
        return true;
    }
    if (!take_name(phrase, "fighter", fighter_names(setup), &index, fight->report))
        return false;
    chosen->has[index] = true;
    return true;
}

/* A fighter's whole name comes first, then a group's, a side's or a team's, and then a beginning.
 */
static bool take_some(const Fight *fight, Phrase *phrase, const char *then, Chosen *chosen)
{
    const Setup *setup = fight->setup;
    Names groups = {&setup->fighters[0].entry, sizeof(Entrant), setup->fighter_count};
    Phrase as_group = *phrase;
    Phrase as_side = *phrase;
    Phrase as_fighter = *phrase;
    int group = take_one_of(&as_group, groups);
    Phrase as_plural = *phrase;
    int several = take_group_name(setup, &as_plural);
    if (several != NOBODY) {
        group = several;
        as_group = as_plural;
    }
    int side = take_one_of(&as_side, side_names(setup));
    int one = take_one_of(&as_fighter, fighter_names(setup));
    Phrase longest = as_group.at > as_side.at ? as_group : as_side;
    longest = as_fighter.at > longest.at ? as_fighter : longest;
    if (longest.at == phrase->at || !ends_a_name(longest, then))
        return take_team_or_all(setup, phrase, then, chosen) ||
               take_beginning(fight, phrase, chosen);
    *phrase = longest;
    if (as_fighter.at == longest.at)
        chosen->has[one] = true;
    else if (as_group.at == longest.at)
        for (int who = 0; who < setup->fighter_count; who++)
            chosen->has[who] |= are_of_one_group(setup, who, group);
    else
        choose_side(setup, side, chosen);
    return true;
}

bool take_chosen(const Fight *fight, Phrase *phrase, const char *then, Chosen *chosen)
{
    *chosen = (Chosen){0};
    do {
        if (!take_some(fight, phrase, then, chosen))
            return false;
    } while (take_words(phrase, ",") || take_words(phrase, "and"));
    return true;
}

int chosen_count(const Fight *fight, const Chosen *chosen)
{
    int count = 0;
    for (int who = 0; who < fight->setup->fighter_count; who++)
        count += chosen->has[who];
    return count;
}

const char *chosen_in_words(const Fight *fight, const Chosen *chosen)
{
    Text names = {.arena = fight->arena};
    int count = chosen_count(fight, chosen);
    for (int who = 0, told = 0; told < count; who++) {
        if (!chosen->has[who])
            continue;
        text_separate(&names, told++, count, " and ");
        text_add(&names, fighter_name(fight, who));
    }
    return text_string(&names);
}
