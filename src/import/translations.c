#include "import/translations.h"

#include "engine/rows/data.h"
#include "text/names.h"
#include "text/read.h"

extern const Data IMPORT_DATA;

const char *in_english(Arena *arena, const Language *language, const char *item)
{
    static const char *const SECTIONS[TONGUES] = {
        [POLISH] = "polish", [FRENCH] = "french", [ITALIAN] = "italian"};
    /* Mordheim knows its French names, but only the file's language tells this one from the
     * English. */
    if (language->layout != &WFRP_LAYOUT)
        return language->tongue == FRENCH && text_is(item, "lance|lances") ? "Spear" : item;
    if (language->tongue == ENGLISH)
        return item;
    size_t length = strcspn(item, "(+");
    const DataEntry *found = data_find(&IMPORT_DATA, SECTIONS[language->tongue],
                                       plain_name(arena, key_of(item, length).text));
    if (found == NULL)
        return item;
    if (item[length] == '\0')
        return found->node->text;
    if (item[length] == '+' || item[strlen(item) - 1] != ')' || strchr(item + length + 1, '('))
        return arena_format(arena, "%s %s", found->node->text, item + length);
    const char *inside = text_trimmed(arena, item + length + 1, strlen(item) - length - 2);
    return arena_format(arena, "%s (%s)", found->node->text, in_english(arena, language, inside));
}
