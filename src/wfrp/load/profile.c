/* A profile, as text ("WS41 S35 ...") or as a map, with the defaults for what it leaves out. */
#include "text/utf8.h"
#include "wfrp/above.h"
#include "wfrp/load/load.h"

enum { UNSTATED = -1, USUAL_PERCENTAGE = 30, USUAL_MOVEMENT = 4, LONGEST_WORD = 24 };

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool is_dash(const char *text)
{
    const char *end = text + strlen(text);
    return *text && utf8_is_dash(utf8_next(&text, end)) && text == end;
}

static bool set_value(int *profile, const char *name, const Node *value, Report *report)
{
    Names names = names_until_null(wfrp_characteristic_names);
    int index = names_find(names, name);
    if (index < 0)
        return unknown_name(report, value, "characteristic", name, names);
    if (profile[index] != UNSTATED)
        return bad_input(report, value, "%s is given twice in the profile", names_at(names, index));
    Node named = *value;
    named.key = names_at(names, index);
    profile[index] = 0;
    return (is_dash(value->text) && index != WOUNDS) ||
           read_int(&named, index == WOUNDS, WFRP_VOCABULARY.subjects[STAT_WS + index].most,
                    &profile[index], report);
}

static bool read_line(const Node *node, int *profile, Report *report)
{
    const char *at = text_trimmed(report->arena, node->text, strlen(node->text));
    while (*(at += strspn(at, " ,;|"))) {
        size_t length = 0;
        while (is_letter(at[length]) && length < LONGEST_WORD)
            length++;
        if (length == 0)
            return bad_input(
                report, node,
                "a profile is written as WS41 S35 T40 Ag33 W12, so \"%.20s\" is out of place", at);
        const char *name = arena_copy_n(report->arena, at, length);
        at += length + strspn(at + length, " :=");
        for (length = 0; at[length] && !is_letter(at[length]) && !strchr(" ,;|", at[length]);)
            length++;
        Node value = *node;
        value.text = arena_copy_n(report->arena, at, length);
        if (!set_value(profile, name, &value, report))
            return false;
        at += length;
        at += strncmp(at, " %", 2) == 0 ? 2 : 0;
    }
    return true;
}

static int usual_value(const int *profile, Characteristic characteristic)
{
    switch (characteristic) {
    case ATTACKS:
        return 1;
    case SB:
        return profile[S] / 10;
    case TB:
        return profile[T] / 10;
    case MOVEMENT:
        return USUAL_MOVEMENT;
    default:
        return characteristic <= FEL ? USUAL_PERCENTAGE : 0;
    }
}

bool wfrp_read_profile(const Node *fighter, int profile[CHARACTERISTICS], Report *report)
{
    static const Characteristic needed[] = {WS, S, T, AG, WOUNDS};
    const Node *node = node_get(fighter, "profile");
    for (int i = 0; i < CHARACTERISTICS; i++)
        profile[i] = UNSTATED;
    if (!node || node->kind == NODE_LIST)
        return bad_input(report, node ? node : fighter,
                         "%s needs a profile, such as WS41 S35 T40 Ag33 W12",
                         node_text(fighter, "name"));
    if (node->kind != NODE_MAP && !read_line(node, profile, report))
        return false;
    EACH_NODE (value, node)
        if (value->kind != NODE_NULL && !set_value(profile, value->key, value, report))
            return false;
    for (int i = 0; i < COUNT_OF(needed); i++)
        if (profile[needed[i]] == UNSTATED)
            return bad_input(report, node, "the profile lacks %s: WS, S, T, Ag and W must be given",
                             wfrp_characteristic_names[needed[i]]);
    for (int i = 0; i < CHARACTERISTICS; i++)
        if (profile[i] == UNSTATED)
            profile[i] = usual_value(profile, i);
    return true;
}

Node *wfrp_profile_node(Arena *arena, const Node *fighter, Report *report)
{
    int profile[CHARACTERISTICS];
    if (!wfrp_read_profile(fighter, profile, report))
        return NULL;
    Node *map = new_node(arena, NODE_MAP);
    for (int i = 0; i < CHARACTERISTICS; i++)
        add_number(arena, map, wfrp_characteristic_names[i], profile[i]);
    return map;
}
