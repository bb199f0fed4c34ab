#ifndef IMPORT_FIELDS_H
#define IMPORT_FIELDS_H

#include "import/roster.h"

/* What a label or a column's heading says that it is over. */
typedef enum Topic {
    NO_FIELD,
    FIELD_NAME,
    FIELD_TYPE,
    FIELD_COUNT,
    FIELD_EXPERIENCE,
    FIELD_IDLE,  /* known to say nothing of a fight, as a cost */
    FIELD_NOTES, /* which may say anything */
    FIELD_WEAPONS,
    FIELD_ARMOUR,
    FIELD_ARMOUR_POINTS,
    FIELD_EQUIPMENT,
    FIELD_SKILLS,
    FIELD_TALENTS,
    FIELD_RULES,
    FIELD_SPELLS,
    FIELDS
} Topic;

Topic field_named(const Key *key);

static inline bool is_list_field(Topic field)
{
    return field >= FIELD_WEAPONS;
}

/* Reads a field's text into the entry. The name is the caller's affair. */
bool add_field(Roster *roster, Node *entry, Topic field, const char *text, int line);

/* Shows the rules under a key of the whole warband, since the file does not say whose they are. */
void note_bands_rules(Roster *roster, const Node *member);

#endif
