/* A spell's own keys, in words. */
#include "engine/rows/rulebook.h"
#include "wfrp/actions/actions.h"
#include "wfrp/views/views.h"

static const char *in_words(Arena *arena, Amount amount)
{
    Text text = {.arena = arena};
    if (amount.dice)
        text_format(&text, "+%dd10", amount.dice);
    if (amount.per_mag > 1)
        text_format(&text, "+%d x Mag", amount.per_mag);
    else if (amount.per_mag)
        text_add(&text, "+Mag");
    if (amount.flat)
        text_format(&text, "+%d", amount.flat);
    return text.length ? text_string(&text) + 1 : "";
}

static void add_amount(Text *out, const char *before, Amount amount, const char *unit)
{
    bool is_one = amount.flat == 1 && !amount.dice && !amount.per_mag;
    if (is_any(amount))
        text_format(out, ", %s%s %s%s", before, in_words(out->arena, amount), unit,
                    is_one ? "" : "s");
}

static void add_reach(const Spell *spell, Text *out)
{
    if (spell->touch)
        text_add(out, ", touch");
    else if (spell->range > 0 && spell->range < FURTHEST)
        text_format(out, ", %d yards", spell->range);
    if (spell->area)
        text_format(out, ", on all within %d yards%s", spell->area,
                    is_centred(spell) ? " of him" : "");
}

static void add_harm(const Spell *spell, Text *out)
{
    add_amount(out, "", spell->missiles, spell->touch || spell->area ? "hit" : "missile");
    if (does_damage(spell))
        text_format(out, " of damage %d", spell->damage);
    if (spell->location != LOCATIONS)
        text_format(out, " to the %s", wfrp_location_names[spell->location]);
    EACH_NODE (quality, node_get(spell->definition->node, "qualities"))
        text_format(out, ", %s", quality->text);
    if (spell->resisted_by)
        text_format(out, ", resisted by %s", wfrp_characteristic_names[spell->resisted_by - 1]);
    add_amount(out, spell->feeds_caster ? "steals " : "takes ", spell->drains, "Wound");
    add_amount(out, "stuns for ", spell->stuns, "round");
}

static void add_tags(Text *out, const char *before, Tags tags)
{
    for (int i = 0; i < tags.count; i++)
        text_format(out, "%s%s", i ? " or " : before, tags.words[i]);
}

void wfrp_describe_spell(const Spell *spell, Text *out)
{
    static const char *const bearers[] = {"", "the caster", "a friend", "an enemy"};
    if (spell->lore)
        text_format(out, "%s: ", spell->lore);
    text_format(out, "casting number %d", spell->casting_number);
    add_reach(spell, out);
    add_harm(spell, out);
    add_amount(out, "heals ", spell->heals, "Wound");
    for (Deed deed = 0; deed < DEEDS; deed++)
        if (does(spell, deed))
            text_format(out, ", %s", wfrp_deed_names[deed]);
    if (spell->conjures)
        text_format(out, ", conjures a weapon (%s)", spell->conjures->name);
    add_amount(out, "for ", spell->rounds, "round");
    add_tags(out, ", only on ", spell->only);
    add_tags(out, ", not on ", spell->except);
    text_add(out, spell->is_once ? ", once a fight on each" : "");
    if (spell->ingredient)
        text_format(out, ", ingredient %+d", spell->ingredient);
    if (spell->leaves_effect && !spell->area)
        text_format(out, ", affects %s", bearers[spell->affects]);
    if (spell->effect)
        text_format(out, "; the GM applies %s", spell->effect);
}
