#include "odds/compare/watch.h"

#include <string.h>

#include "text/phrase.h"
#include "text/read.h"

static bool read_whose(Arena *arena, const Setup *setup, const char *name, Watch *watch,
                       Report *report)
{
    int side = names_find(side_names(setup), name);
    int who = names_find(fighter_names(setup), name);
    Phrase phrase = phrase_new(arena, name, NULL);
    if (side >= 0 && who < 0) {
        watch->side = side;
        return true;
    }
    if (!take_name(&phrase, "fighter", fighter_names(setup), &who, report))
        return false;
    watch->fighter = setup->fighters[who].name;
    return phrase_ends(&phrase, report);
}

bool watch_read(Arena *arena, const Setup *setup, const Node *typed, int side, Watch *watch,
                Report *report)
{
    Names tallies = NAMES_IN(setup->game->tallies, setup->game->tally_count);
    const char *dot = strrchr(typed->text, '.');
    *watch = (Watch){typed->text, 0, side};
    if (dot &&
        !read_whose(arena, setup, arena_copy_n(arena, typed->text, (size_t)(dot - typed->text)),
                    watch, report))
        return false;
    for (const char *at = dot ? dot + 1 : typed->text;; at++) {
        size_t length = strcspn(at, "+");
        int tally = 0;
        if (!read_name(new_text(arena, arena_copy_n(arena, at, length)), "tally", tallies, &tally,
                       report))
            return false;
        watch->tallies |= 1U << tally;
        at += length;
        if (!*at)
            break;
    }
    return !watch->fighter || __builtin_popcount(watch->tallies) == 1 ||
           bad_input(report, NULL,
                     "tallies can be joined with + for a side, but not for a fighter");
}

double watch_chance(const Watch *watch, const Setup *setup, const Odds *odds)
{
    if (!watch->fighter)
        return odds_of_any(odds, watch->side, watch->tallies);
    int who = names_find(fighter_names(setup), watch->fighter);
    return who < 0 ? 0 : odds->tallies[who][__builtin_ctz(watch->tallies)];
}

const char *watch_heading(Arena *arena, const Setup *setup, const Watch *watch)
{
    Text heading = {.arena = arena};
    if (watch->fighter)
        text_add(&heading, watch->fighter);
    else
        text_format(&heading, "any of %s", setup->sides[watch->side].name);
    for (int tally = 0, told = 0; tally < setup->game->tally_count; tally++)
        if (watch->tallies >> tally & 1U)
            text_format(&heading, "%s%s", told++ ? " or " : " ",
                        setup->game->tallies[tally].heading);
    return text_string(&heading);
}
