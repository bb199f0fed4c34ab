/* The ground in words and as data: who is with whom in the mind, and the light and cover anywhere.
 */
#include "wfrp/ground/ground.h"
#include "wfrp/views/views.h"

#include "text/terminal.h"

enum { TEXT_COLUMNS = 78, FEW_GROUPS = 4 };

typedef struct Some {
    int count;
    int members[MAX_FIGHTERS];
} Some;

static void add_names(const Context *cx, const Some *some, Text *out)
{
    for (int i = 0; i < some->count; i++) {
        text_separate(out, i, some->count, " and ");
        text_add(out, name_of(cx, some->members[i]));
    }
}

/* The fallen are shown while they may yet be tended. */
static bool is_shown(const Context *cx, int who)
{
    return place_of(cx, who) != NO_PLACE && fighter(cx, who)->status <= UNCONSCIOUS;
}

/* The first listed at each place, who stands for it. */
static Some leaders_of(const Context *cx)
{
    Some leaders = {0};
    bool is_seen[MAX_FIGHTERS + 1] = {false};
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        if (!is_shown(cx, who) || is_seen[place_of(cx, who)])
            continue;
        is_seen[place_of(cx, who)] = true;
        leaders.members[leaders.count++] = who;
    }
    return leaders;
}

/* Those of his foes who are listed after him, so that each pair is told once. */
static Some later_foes(const Context *cx, int who)
{
    Some foes = {0};
    for (int i = 0; i < wfrp_foe_count(cx, who); i++)
        if (melee_of(cx, who)->foes[i] - 1 > who)
            foes.members[foes.count++] = melee_of(cx, who)->foes[i] - 1;
    return foes;
}

/* "Hans and Otto fight Orc 1; Ulla fights Orc 2". */
static void add_melees(const Context *cx, int place, Text *out)
{
    bool is_told_of[MAX_FIGHTERS] = {false};
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        if (place_of(cx, who) != place || is_told_of[who])
            continue;
        Some foes = later_foes(cx, who);
        Some alike = {0};
        for (int other = who; foes.count && other < cx->setup->fighter_count; other++) {
            Some his = later_foes(cx, other);
            if (memcmp(&his, &foes, sizeof foes) != 0)
                continue;
            alike.members[alike.count++] = other;
            is_told_of[other] = true;
        }
        if (foes.count == 0)
            continue;
        text_add(out, out->length ? "; " : "");
        add_names(cx, &alike, out);
        text_add(out, alike.count == 1 ? " fights " : " fight ");
        add_names(cx, &foes, out);
    }
}

/* Gives the words that lead on to its distances. */
static const char *add_group(const Context *cx, int place, Text *out)
{
    Some free = {0};
    for (int who = 0; who < cx->setup->fighter_count; who++)
        if (place_of(cx, who) == place && is_shown(cx, who) && wfrp_foe_count(cx, who) == 0)
            free.members[free.count++] = who;
    add_melees(cx, place, out);
    bool has_melee = out->length > 0;
    if (free.count == 0)
        return ". They are ";
    text_add(out, has_melee ? ", with " : "");
    add_names(cx, &free, out);
    text_add(out, has_melee ? " close by" : "");
    if (has_melee)
        return ". They are ";
    return free.count == 1 ? " is " : " are ";
}

/* With many groups, each distance is given only once. */
static void add_distances(const Context *cx, const Some *leaders, int group, const char *lead,
                          Text *out)
{
    int end = leaders->count <= FEW_GROUPS ? leaders->count : group;
    int count = end - (group < end);
    for (int other = 0, told = 0; other < end; other++) {
        if (other == group)
            continue;
        int yards = yards_between(cx, place_of(cx, leaders->members[group]),
                                  place_of(cx, leaders->members[other]));
        text_add(out, told ? "" : lead);
        text_separate(out, told, count, " and ");
        const char *unit = yards == 1 ? " yard" : " yards";
        text_format(out, "%d%s from %s", yards, told++ ? "" : unit,
                    name_of(cx, leaders->members[other]));
    }
}

void wfrp_describe_mind(const Context *cx, Text *out)
{
    Some leaders = leaders_of(cx);
    for (int group = 0; group < leaders.count; group++) {
        Text line = {.arena = out->arena};
        const char *lead = add_group(cx, place_of(cx, leaders.members[group]), &line);
        add_distances(cx, &leaders, group, lead, &line);
        bool is_bare = leaders.count == 1 || (group == 0 && leaders.count > FEW_GROUPS);
        if (is_bare && *lead == ' ')
            text_format(&line, "%s%s", lead, strcmp(lead, " is ") == 0 ? "alone" : "together");
        text_add(&line, ".");
        text_wrap(out, text_string(&line), 2, TEXT_COLUMNS);
    }
}

enum { SHOWN_ALOFT = COVERS, SHOWN_TORCH, SHOWN_STATES };

static bool is_in_state(const Context *cx, int who, int state)
{
    if (state == SHOWN_ALOFT)
        return footing(cx, who)->aloft;
    return state == SHOWN_TORCH ? footing(cx, who)->torch : (int)wfrp_cover_of(cx, who) == state;
}

void wfrp_describe_surroundings(const Context *cx, Text *out)
{
    static const char *const lights[LIGHTS] = {"", "The light is dim. ", "It is dark. ",
                                               "It is pitch dark. "};
    static const char *const states[SHOWN_STATES] = {
        NULL, "In light cover", "In heavy cover", "In full cover", "Aloft", "With a torch"};
    Text words = {.arena = out->arena};
    text_add(&words, lights[scene_of(cx)->light]);
    text_add(&words, scene_of(cx)->difficult ? "The ground is difficult. " : "");
    for (int state = LIGHT_COVER; state < SHOWN_STATES; state++) {
        Some some = {0};
        for (int who = 0; who < cx->setup->fighter_count; who++)
            if (in_play(fighter(cx, who)) && is_in_state(cx, who, state))
                some.members[some.count++] = who;
        if (some.count == 0)
            continue;
        text_format(&words, "%s: ", states[state]);
        add_names(cx, &some, &words);
        text_add(&words, ". ");
    }
    if (words.length > 0)
        text_wrap(out, arena_copy_n(out->arena, text_string(&words), words.length - 1), 0,
                  TEXT_COLUMNS);
}

void wfrp_show_footing(const Context *cx, int who, Arena *arena, Node *shown)
{
    int found[MOST_FOES];
    int count = in_play(fighter(cx, who)) ? wfrp_next_to(cx, who, foes_of(cx, who), found) : 0;
    Node *engaged = add_list(arena, shown, "engaged_with");
    for (int i = 0; i < count; i++)
        add_text(arena, engaged, NULL, name_of(cx, found[i]));
    add_text(arena, shown, "cover", wfrp_cover_names[wfrp_cover_of(cx, who)]);
    add_bool(arena, shown, "aloft", footing(cx, who)->aloft);
    add_bool(arena, shown, "torch", footing(cx, who)->torch);
}

void wfrp_show_mind(const Context *cx, Arena *arena, Node *shown)
{
    Some leaders = leaders_of(cx);
    Node *mind = add_map(arena, shown, "mind");
    add_text(arena, mind, "terrain", wfrp_terrain_names[scene_of(cx)->difficult]);
    Node *groups = add_list(arena, mind, "groups");
    for (int i = 0; i < leaders.count; i++) {
        int place = place_of(cx, leaders.members[i]);
        Node *group = add_map(arena, groups, NULL);
        Node *fighters = add_list(arena, group, "fighters");
        Node *yards = add_list(arena, group, "yards");
        for (int who = 0; who < cx->setup->fighter_count; who++)
            if (place_of(cx, who) == place && is_shown(cx, who))
                add_text(arena, fighters, NULL, name_of(cx, who));
        for (int other = 0; other < leaders.count; other++)
            add_number(arena, yards, NULL,
                       yards_between(cx, place, place_of(cx, leaders.members[other])));
    }
}
