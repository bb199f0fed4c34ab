#include "api/built_in.h"

#include "api/load.h"
#include "text/json_write.h"

/* "./orcs" and "orcs.yml" can only be files. */
static bool may_be_built_in(Call *call, const char *path, const char *name)
{
    return !strpbrk(name, "./\\") && strcmp(name, "-") != 0 && call_lacks_file(call, path);
}

const Game *game_with_list(Call *call, const char *path, const char *name)
{
    for (int i = 0; i < GAME_COUNT && may_be_built_in(call, path, name); i++)
        if (GAMES[i]->lists && GAMES[i]->lists->named(call->arena, name))
            return GAMES[i];
    return NULL;
}

static const char *list_nearly_named(Arena *arena, const char *name)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        Names lists = GAMES[i]->lists ? GAMES[i]->lists->names(arena) : (Names){0};
        for (int j = 0; j < lists.count; j++)
            if (strlen(name) > 3 && (name_begins(names_at(lists, j), name) ||
                                     name_distance(names_at(lists, j), name) <= 2))
                return names_at(lists, j);
    }
    return NULL;
}

bool read_file_or_roster(Call *call, const char *path, const char *name, Source *source)
{
    Arena *arena = call->arena;
    const Game *game = game_with_list(call, path, name);
    if (!game && !may_be_built_in(call, path, name))
        return call_read(call, path, source);
    if (!game) {
        const char *near = list_nearly_named(arena, name);
        return near ? bad_line(call->report, path, 0,
                               "there is no such file: did you mean the built-in \"%s\"?", near)
                    : bad_line(call->report, path, 0,
                               "there is no such file, and no such built-in warband: `fray rules "
                               "warbands` lists those");
    }
    const char *list = game->lists->named(arena, name);
    const Node *roster = game->lists->roster ? game->lists->roster(arena, list) : NULL;
    if (!roster)
        return bad_line(call->report, path, 0,
                        "this list has no ready roster: take fighters out of it with `from: %s`, "
                        "or see `fray rules %s` for the lists that have one",
                        list, game->name);
    Text json = {.arena = arena};
    json_write(&json, roster);
    *source = (Source){name, text_string(&json), json.length};
    return true;
}
