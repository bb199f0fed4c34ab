/* Who is in melee with whom. Each model lists his enemies in their listed order. */
#include "mordheim/ground/contacts.h"

#include <string.h>

int mh_contact_count(const Context *cx, int who)
{
    int count = 0;
    EACH_CONTACT (foe, cx, who)
        count++;
    return count;
}

bool mh_touches(const Context *cx, int who, int other)
{
    EACH_CONTACT (foe, cx, who)
        if (foe == other)
            return true;
    return false;
}

bool mh_is_held(const Context *cx, int who)
{
    EACH_CONTACT (foe, cx, who)
        if (mh_is_standing(cx, foe))
            return true;
    return false;
}

static void add_contact(const Context *cx, int who, int other)
{
    uint8_t *touching = mh_model(cx, who)->touching;
    int slot = mh_contact_count(cx, who);
    for (; slot > 0 && touching[slot - 1] > other + 1; slot--)
        touching[slot] = touching[slot - 1];
    touching[slot] = (uint8_t)(other + 1);
}

void mh_make_contact(const Context *cx, int who, int other)
{
    if (mh_touches(cx, who, other) || mh_contact_count(cx, who) == MAX_CONTACTS ||
        mh_contact_count(cx, other) == MAX_CONTACTS)
        return;
    add_contact(cx, who, other);
    add_contact(cx, other, who);
}

static void drop_contact(const Context *cx, int who, int other)
{
    uint8_t *touching = mh_model(cx, who)->touching;
    int kept = 0;
    for (int slot = 0; slot < MAX_CONTACTS; slot++)
        if (touching[slot] != other + 1)
            touching[kept++] = touching[slot];
    memset(touching + kept, 0, (size_t)(MAX_CONTACTS - kept));
}

void mh_break_contact(const Context *cx, int who, int other)
{
    drop_contact(cx, who, other);
    drop_contact(cx, other, who);
}

void mh_break_contacts(const Context *cx, int who)
{
    EACH_CONTACT (foe, cx, who)
        drop_contact(cx, foe, who);
    memset(mh_model(cx, who)->touching, 0, MAX_CONTACTS);
}

void mh_sort_contacts(const Context *cx, int who)
{
    Model before = *mh_model(cx, who);
    memset(mh_model(cx, who)->touching, 0, MAX_CONTACTS);
    for (int slot = 0; slot < MAX_CONTACTS; slot++)
        if (before.touching[slot] != 0)
            add_contact(cx, who, before.touching[slot] - 1);
}
