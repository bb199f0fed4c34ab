/* Long fights, on real files: the memory that they take, and the time of one more command. */
#include <string.h>
#include <sys/stat.h>

#include "bench.h"
#include "process.h"
#include "referee/commands.h"
#include "referee/record.h"
#include "referee/run.h"
#include "scenarios.h"

static const char SCENARIO[] =
    "game: wfrp2e\n"
    "sides:\n"
    "  - name: Party\n"
    "    fighters: [{name: Guard, profile: WS41 S35 T40 Ag33 W12, weapons: [sword]}]\n"
    "  - name: Wood\n"
    "    fighters: [{name: Bandit, profile: WS35 S35 T40 Ag30 W12, weapons: [sword]}]\n";

/* A turn of blows, after which the GM mends both, so that the fight never ends. */
static const char COMMAND[] = "gm set Guard wounds 12; gm set Bandit wounds 12; auto";

static bool add_command(Fight *fight, Record *record)
{
    fight_begin_line(fight);
    /* Damage dice of 1 hurt too little to bring anyone down. */
    return handful_read(fight->arena, &fight->tray.handful, fight->setup->game,
                        "Guard.damage=1,Bandit.damage=1", fight->report) &&
           fight_do(fight, COMMAND) && record_do(record, fight, COMMAND, 1);
}

/* Made in memory, since so many commands one by one would take minutes. Gives its file. */
static const char *write_long_fight(int commands)
{
    Arena arena = {0};
    Report report = {.arena = &arena};
    Record record = {0};
    Fight *fight = fight_new(&arena, position_of(SCENARIO).setup, 1, &report);
    insist(fight && fight_begin(fight) && record_start(&record, "fight", fight), &report);
    for (int i = 0; fight && i < commands; i++)
        insist(add_command(fight, &record), &report);
    Text bytes = record_unsaved(&record);
    insist(!arena.failed, &report);
    const char *path = scratch_file(bytes.bytes, bytes.length);
    arena_free(&arena);
    return path;
}

/* What the program takes to do next to nothing is left out, since it does not grow. */
static void print_memory(const char *name, Cost cost, const char *fight)
{
    struct stat file = {0};
    insist(stat(fight, &file) == 0, &(Report){.message = "the fight was not saved"});
    double least = cost_of(WORDS("odds", "examples/parry.yaml")).bytes;
    double times = (cost.bytes - least) / (double)file.st_size;
    print_row(FORMAT("Memory for `%s`, on a fight of %.0f MB", name, (double)file.st_size / 1e6),
              FORMAT("%.1f times the file", times), "3", times <= 3);
}

void measure_referee(void)
{
    const char *brawl = scratch_file(ENDLESS_BRAWL, strlen(ENDLESS_BRAWL));
    const char *fight = scratch_name();
    print_memory("play --auto --save",
                 cost_of(WORDS("play", brawl, "--auto", "--seed", "1", "--save", fight)), fight);
    print_memory("log --round 5", cost_of(WORDS("log", fight, "--round", "5")), fight);
    print_duels("`do`, on a fight of 2,000 commands",
                duels_to_run(WORDS("do", write_long_fight(2000), COMMAND, "--dice",
                                   "Guard.damage=1,Bandit.damage=1")),
                500000);
}
