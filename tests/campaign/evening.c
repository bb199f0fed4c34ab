#include "campaign/evening.h"

#include "text/text.h"

static const char *file;

void begin_battle(const char *us, const char *them)
{
    static int count;
    file = FORMAT("battle%d.fight", ++count);
    put_file(
        "battle.yaml",
        FORMAT("game: mordheim\ntable: physical\nsides:\n- {name: Us, %s}\n- {name: Them, %s}\n",
               us, them));
    RUN_OK("new", "battle.yaml", file, "--seed", "1");
}

Ran tried(const char *commands, const char *dice)
{
    return RUN("do", file, commands, "--json", dice ? "--dice" : NULL, dice);
}

const Node *done(const char *commands, const char *dice)
{
    Ran ran = tried(commands, dice);
    cr_assert_eq(ran.status, FRAY_DONE, "%s: %s%s", commands, ran.output, ran.messages);
    return ran.json;
}

void expect_refused(const char *commands, const char *why)
{
    Ran ran = RUN("do", file, commands);
    cr_expect_neq(ran.status, FRAY_DONE, "%s was done", commands);
    expect_contains(ran.messages, why);
}

const Node *go_on_to(const char *about)
{
    const Node *view = RUN_OK("show", file, "--json").json;
    while (strcmp(node_path(view, "pending.question.about")->text, about) != 0)
        view = done("auto", NULL);
    cr_assert_str_eq(node_path(view, "pending.side")->text, "Us");
    return view;
}

const Node *warband(const char *side)
{
    return RUN_OK("export", file, "--side", side, "--warband", "--json").json;
}

const Node *member(const char *name)
{
    EACH_NODE (entry, node_get(warband("Us"), "fighters"))
        if (strcmp(node_text(entry, "name"), name) == 0)
            return entry;
    return NULL;
}

int stat_of(const char *name, const char *key)
{
    return node_int(node_get(member(name), "profile"), key);
}

const char *listed(const char *name, const char *key)
{
    Text names = {.arena = test_arena()};
    EACH_NODE (item, node_get(name ? member(name) : warband("Us"), key))
        text_format(&names, "%s%s", names.length ? ", " : "", item->text);
    return text_string(&names);
}

int gold(void)
{
    return node_int(warband("Us"), "gold");
}

const char *told(const Node *view)
{
    Text text = {.arena = test_arena()};
    EACH_NODE (event, node_get(view, "events"))
        text_format(&text, "%s\n", node_text(event, "text"));
    return text_string(&text);
}
