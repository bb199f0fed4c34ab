/* A profile, as "M4 WS3 ...", as nine bare numbers, or as a map. What is left out is human. */
#include <ctype.h>
#include <string.h>

#include "mordheim/load/load.h"

enum { MOVEMENT, SAVE = CHARACTERISTICS };

const char *const MH_CHARACTERISTICS[] = {"M", "WS", "BS", "S", "T", "W", "I", "A", "Ld", NULL};

static const char *const KEYS[] = {"M", "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Sv"};
static const char *const FULL_NAMES[] = {
    "movement", "weapon skill", "ballistic skill", "strength",   "toughness",
    "wounds",   "initiative",   "attacks",         "leadership", "save"};
static const int HUMAN[] = {4, 3, 3, 3, 3, 1, 3, 1, 7, 0};
static const int LEAST[] = {0, 0, 0, 1, 1, 1, 0, 0, 0, 0};
static const int MOST[] = {20, 10, 10, 10, 10, 20, 10, 10, 12, NO_SAVE};

typedef struct Values {
    int of[COUNT_OF(KEYS)];
    bool given[COUNT_OF(KEYS)];
    int move_dice;
    Arena *arena;
    Report *report;
} Values;

static bool is_rolled_move(const char *text, int *dice)
{
    *dice = isdigit((unsigned char)*text) ? *text++ - '0' : 1;
    return *dice >= 1 && *dice <= 4 && same_name(text, "d6");
}

/* "3(4)" is 3, since the bracket is with a weapon or a drug; and a dash is none at all. */
static bool parse_value(Arena *arena, const char *text, int *value)
{
    const char *bare = arena_copy_n(arena, text, strcspn(text, "(+\"*"));
    if (parse_int(bare, value))
        return true;
    *value = 0;
    return *bare && same_name(bare, "-");
}

static bool set_value(Values *values, const char *key, const char *text, const Node *at)
{
    int index = names_find(NAMES_OF(KEYS), key);
    if (index < 0)
        index = names_find(NAMES_OF(FULL_NAMES), key);
    if (index < 0)
        return unknown_name(values->report, at, "characteristic", key, NAMES_OF(KEYS));
    if (values->given[index])
        return bad_input(values->report, at, "the profile gives %s twice", KEYS[index]);
    values->given[index] = true;
    int dice = 0;
    if (index == MOVEMENT && is_rolled_move(text, &dice)) {
        values->move_dice = dice;
        return true;
    }
    int value = 0;
    if (!parse_value(values->arena, text, &value) || value < LEAST[index] || value > MOST[index] ||
        (index == SAVE && *text == '+'))
        return bad_input(values->report, at, "%s must be a whole number from %d to %d, not \"%s\"",
                         KEYS[index], LEAST[index], MOST[index], text);
    values->of[index] = value;
    return true;
}

static const char *const SEPARATORS = " \t\n,;|/";

static bool read_bare_numbers(Values *values, const char *text, const Node *at)
{
    int count = 0;
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        size_t length = strcspn(text, SEPARATORS);
        if (count < CHARACTERISTICS &&
            !set_value(values, KEYS[count], arena_copy_n(values->arena, text, length), at))
            return false;
        count++;
        text += length;
    }
    return count == CHARACTERISTICS ||
           bad_input(values->report, at,
                     "a profile of bare numbers needs all nine (M WS BS S T W I A Ld), not %d: or "
                     "name them, as in WS4 I5",
                     count);
}

/* Up to a separator, or to the next name where they are run together, as in WS4BS3. */
static size_t value_length(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    bool runs_on = digits > 0 && isalpha((unsigned char)text[digits]) &&
                   tolower((unsigned char)text[digits]) != 'd';
    return runs_on ? digits : strcspn(text, SEPARATORS);
}

static bool read_profile_text(Values *values, const char *text, const Node *at)
{
    text += strspn(text, SEPARATORS);
    if (isdigit((unsigned char)*text))
        return read_bare_numbers(values, text, at);
    for (; *text; text += strspn(text, SEPARATORS)) {
        size_t length = 0;
        while (isalpha((unsigned char)text[length]))
            length++;
        if (length == 2 && name_begins(text, "md6"))
            length = 1;
        const char *key =
            arena_copy_n(values->arena, text, length ? length : strcspn(text, SEPARATORS));
        text += strlen(key);
        text += strspn(text, " :=");
        length = value_length(text);
        if (!set_value(values, key, arena_copy_n(values->arena, text, length), at))
            return false;
        text += length;
        if (text[0] == ' ' && text[1] == '(' && strchr(text, ')'))
            text = strchr(text, ')') + 1;
    }
    return true;
}

static bool read_values(Values *values, const Node *profile)
{
    memcpy(values->of, HUMAN, sizeof HUMAN);
    if (!profile)
        return true;
    Text line = {.arena = values->arena};
    text_add(&line, profile->text);
    EACH_NODE (value, profile) {
        if (!node_is_scalar(value))
            return bad_input(values->report, value,
                             "a characteristic must be a number, as in {WS: 4}");
        if (profile->kind == NODE_LIST)
            text_format(&line, "%s ", value->text);
        else if (!set_value(values, value->key, value->text, value))
            return false;
    }
    return read_profile_text(values, text_string(&line), profile);
}

int mh_within_limits(int characteristic, int value)
{
    return mh_max(LEAST[characteristic], mh_min(value, MOST[characteristic]));
}

Node *mh_profile_node(Arena *arena, const Node *fighter, Report *report)
{
    Values values = {.arena = arena, .report = report};
    if (!read_values(&values, node_get(fighter, "profile")))
        return NULL;
    Node *profile = new_node(arena, NODE_MAP);
    for (int i = 0; i < CHARACTERISTICS; i++)
        add_number(arena, profile, KEYS[i], values.of[i]);
    if (values.move_dice)
        node_set(profile, "M", new_text(arena, arena_format(arena, "%dD6", values.move_dice)));
    if (values.of[SAVE])
        add_number(arena, profile, KEYS[SAVE], values.of[SAVE]);
    return profile;
}

bool mh_read_profile(Arena *arena, const Node *fighter, Warrior *warrior, int *printed_save,
                     Report *report)
{
    Values values = {.arena = arena, .report = report};
    const Node *save = node_get(fighter, "save");
    if (!read_values(&values, node_get(fighter, "profile")) ||
        (save && !set_value(&values, "Sv", save->text, save)))
        return false;
    memcpy(warrior->profile, values.of, sizeof warrior->profile);
    warrior->move_dice = values.move_dice;
    *printed_save = values.of[SAVE];
    return true;
}
