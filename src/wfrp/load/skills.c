/* The skills that a fight can test: the game's, with a club's own in their places or after them. */
#include "wfrp/load/load.h"

static void list_skill(Skill *skills, int *count, const Definition *definition)
{
    if (!definition)
        return;
    for (int i = 0; i < *count; i++)
        if (skills[i].definition == definition)
            return;
    skills[(*count)++] = *(const Skill *)definition->own;
}

Skills wfrp_list_skills(Rulebook *book)
{
    static const char *const FIRST[] = {
        [DODGE_BLOW] = "dodgeblow", [HEAL] = "heal", [CHANNELLING] = "channelling"};
    const Section *section = &WFRP_SECTIONS[SECTION_SKILLS];
    Skill *skills =
        book ? ARENA_NEW(book->arena, Skill, rulebook_names(book, section).count) : NULL;
    int count = 0;
    for (int i = 0; skills && i < COUNT_OF(FIRST); i++)
        list_skill(skills, &count, rulebook_find_in(book, section, FIRST[i]));
    EACH_ENTRY (entry, &WFRP2E_DATA, section->name)
        if (skills)
            list_skill(skills, &count, rulebook_find_in(book, section, entry->plain));
    for (int i = 0; skills && i < book->club_count; i++)
        if (book->club[i].section == section)
            list_skill(skills, &count, &book->club[i]);
    return count > CHANNELLING ? (Skills){skills, count} : (Skills){0};
}
