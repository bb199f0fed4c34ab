/* What stands in a weapon's brackets: "Horns (SB-1 damage)", "Sword (Impact, +10% WS)". */
#include <stdlib.h>

#include "engine/wording.h"
#include "text/utf8.h"
#include "wfrp/load/load.h"
#include "wfrp/state/stats.h"

/* With no spaces and no per cent sign, and any dash as a minus. */
static const char *squeezed(Arena *arena, const char *text)
{
    Text out = {.arena = arena};
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        int32_t letter = utf8_next(&at, end);
        if (letter != ' ' && letter != '%' && letter != ':')
            utf8_add(&out, utf8_is_dash(letter)             ? '-'
                           : letter >= 'A' && letter <= 'Z' ? letter | ' '
                                                            : letter);
    }
    return text_string(&out);
}

/* What is left once the word is taken off either end, or NULL where it is at neither. */
static const char *beside(Arena *arena, const char *text, const char *word)
{
    size_t length = strlen(text);
    size_t size = strlen(word);
    if (strncmp(text, word, size) == 0)
        return text + size;
    return length >= size && strcmp(text + length - size, word) == 0
               ? arena_copy_n(arena, text, length - size)
               : NULL;
}

static bool is_small_number(const char *text, int *number)
{
    return text && parse_int(text, number) && abs(*number) <= MOST_DAMAGE / 2;
}

static bool take_damage(Arena *arena, const char *text, const Weapon *usual, Node *keys)
{
    const char *amount = beside(arena, text, "damage");
    amount = amount ? amount : beside(arena, text, "dmg");
    const char *over_sb = beside(arena, amount ? amount : text, "sb");
    int number = 0;
    if (over_sb && (!*over_sb || is_small_number(over_sb, &number)))
        amount = arena_format(arena, "SB%+d", number);
    else if (!is_small_number(amount, &number))
        return false;
    else if (*amount == '+' || *amount == '-')
        amount = arena_format(arena, usual->adds_sb ? "SB%+d" : "%d",
                              most(-MOST_DAMAGE, least(MOST_DAMAGE, usual->damage + number)));
    node_set(keys, "damage", new_text(arena, amount));
    return true;
}

static bool take_bonus(Arena *arena, const char *text, const Weapon *usual, Node *keys)
{
    const char *amount = beside(arena, text, is_missile(usual) ? "bs" : "ws");
    amount = amount ? amount : beside(arena, text, "tohit");
    int number = 0;
    if (!is_small_number(amount, &number) || number == 0 || (*amount != '+' && *amount != '-'))
        return false;
    add_text(arena, node_find(keys, "rules"), NULL, arena_format(arena, "%+d hit", number));
    return true;
}

static bool take_quality(const Loader *loader, const char *text, const Weapon *usual, Node *keys)
{
    const char *plain = plain_name(loader->arena, text);
    const char *bare = beside(loader->arena, plain, "quality");
    const Definition *quality =
        rulebook_find_in(loader->setup->rulebook, &WFRP_SECTIONS[SECTION_QUALITIES],
                         strcmp(plain, "magic") == 0 ? "magical"
                         : bare                      ? bare
                                                     : plain);
    if (quality && !tags_have(usual->definition->tags,
                              rulebook_intern(loader->setup->rulebook, quality->name)))
        add_text(loader->arena, node_find(keys, "qualities"), NULL, quality->name);
    return quality != NULL;
}

/* Its own kind again, or the arrows that are counted elsewhere. */
static bool says_nothing_new(const Loader *loader, const char *text, const Weapon *usual)
{
    Printed printed = wfrp_read_printed(loader, text);
    const Term *term = *printed.remarks ? NULL : printed.term;
    return (term && (term->definition == usual->definition || term->kind == TERM_NO_EFFECT)) ||
           wfrp_is_only_ammunition(loader, text) || wfrp_is_harmless(loader->arena, text);
}

const Weapon *wfrp_weapon_as_printed(const Loader *loader, int who, const Node *at,
                                     const Printed *printed)
{
    Arena *arena = loader->arena;
    const Definition *model = printed->term->definition;
    const Weapon *usual = model->own;
    if (!*printed->remarks)
        return usual;
    Node *keys = node_placed(new_node(arena, NODE_MAP), at);
    const Node *qualities = add_list(arena, keys, "qualities");
    const Node *rules = add_list(arena, keys, "rules");
    EACH_NODE (part, parts_of(arena, printed->remarks)) {
        const char *text = squeezed(arena, part->text);
        if (!take_damage(arena, text, usual, keys) && !take_bonus(arena, text, usual, keys) &&
            !take_quality(loader, part->text, usual, keys) &&
            !says_nothing_new(loader, part->text, usual))
            note_not_read(loader->setup, who, part->text, printed->bare);
    }
    if (!node_get(keys, "damage") && node_count(qualities) + node_count(rules) == 0)
        return usual;
    add_text(arena, keys, "like", model->name);
    Definition *own = ARENA_NEW(arena, Definition, 1);
    if (!own)
        return NULL;
    *own = (Definition){arena_format(arena, "%s (%s)", model->name, printed->remarks),
                        model->section, keys};
    if (!definition_read(loader->setup->rulebook, own))
        return NULL;
    ((Weapon *)own->own)->kind = usual->kind;
    return own->own;
}
