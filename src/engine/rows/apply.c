/* The operations of rows, the same in every game. */
#include "engine/rows/apply.h"

#include "engine/game.h"

static void rows_spend(const Context *cx, const Borne *borne)
{
    if (borne->counter)
        ++*mark_in(cx, borne->counter);
}

static int sum_of_adds(const Context *cx, Query query, bool *any_limited)
{
    int sum = 0;
    RowWalk walk = rows_walk(cx, query);
    for (const Borne *borne; (borne = rows_next(cx, &walk)) != NULL;) {
        if (borne->row->operation != OP_ADD)
            continue;
        sum += borne->row->amount;
        *any_limited = *any_limited || borne->counter;
    }
    return sum;
}

/* A limited row is kept for later where the number would be the same without it. */
int rows_work_out_number(const Context *cx, Query query, Number number)
{
    bool any_limited = false;
    int sum = sum_of_adds(cx, query, &any_limited);
    int result = number_held(number, sum);
    if (!any_limited && !is_told(cx))
        return result;
    RowWalk walk = rows_walk(cx, query);
    const Borne *spent[2 * MAX_ROWS_A_FIGHTER];
    int spent_count = 0;
    for (const Borne *borne; (borne = rows_next(cx, &walk)) != NULL;) {
        int amount = borne->row->amount;
        if (borne->row->operation != OP_ADD)
            continue;
        if (borne->counter && number_held(number, sum - amount) == result) {
            sum -= amount;
            continue;
        }
        because(cx, number.sign * amount, source_of(borne));
        spent[spent_count++] = borne;
    }
    /* Only now, or a row that he has twice would be counted again as its twin. */
    for (int i = 0; query.on->spends && i < spent_count; i++)
        rows_spend(cx, spent[i]);
    return result;
}

static void put_in_use(const Context *cx, const Borne *borne)
{
    uint8_t *spent = mark_in(cx, borne->counter);
    if (!(*spent & MARK_IN_USE))
        *spent = (uint8_t)((*spent + 1) | MARK_IN_USE);
}

static void account_for_stat(const Context *cx, Query query, const Borne *setter, int base,
                             Telling telling)
{
    const char *name = cx->setup->game->vocabulary->subjects[query.subject].name;
    RowWalk walk = rows_walk(cx, query);
    for (const Borne *borne; (borne = rows_next(cx, &walk)) != NULL;) {
        int amount = borne->row->amount;
        if (borne->row->operation == OP_SET && borne != setter)
            continue;
        if (borne->counter && query.on->spends)
            put_in_use(cx, borne);
        if (telling == AS_A_SUM)
            because(cx, borne == setter ? amount - base : amount, source_of(borne));
        else if (telling == AS_REMARKS && borne == setter)
            remark(cx, "%s %d for %s", name, amount, source_of(borne));
        else if (telling == AS_REMARKS)
            remark(cx, "%+d %s for %s", amount, name, source_of(borne));
    }
}

/* The highest `set` stands in for the base, and the adds go on top of it. */
int rows_work_out_stat(const Context *cx, Query query, int base, Telling telling)
{
    const Borne *setter = NULL;
    bool any_limited = false;
    int sum = 0;
    RowWalk walk = rows_walk(cx, query);
    for (const Borne *borne; (borne = rows_next(cx, &walk)) != NULL;) {
        any_limited = any_limited || borne->counter;
        if (borne->row->operation == OP_ADD)
            sum += borne->row->amount;
        else if (!setter || borne->row->amount > setter->row->amount)
            setter = borne;
    }
    if (sum == 0 && !setter)
        return base;
    const Subject *stat = &cx->setup->game->vocabulary->subjects[query.subject];
    Number number = {setter ? setter->row->amount : base, 1,
                     base < stat->least ? base : stat->least,
                     base > stat->most ? base : stat->most};
    int value = number_held(number, sum);
    if (value != base && (any_limited || (telling != SILENTLY && is_told(cx))))
        account_for_stat(cx, query, setter, base, telling);
    if (value != base && telling == AS_A_SUM)
        because(cx, value - number.value - sum, "at its limit");
    return value;
}

const Borne *rows_find(const Context *cx, Query query, Operation operation)
{
    const Borne *found = NULL;
    RowWalk walk = rows_walk(cx, query);
    for (const Borne *borne; (!found || found->counter) && (borne = rows_next(cx, &walk)) != NULL;)
        if (borne->row->operation == operation && (!found || !borne->counter))
            found = borne;
    if (found && query.on->spends)
        rows_spend(cx, found);
    return found;
}

bool rows_give_trait(const Context *cx, Query query, bool given)
{
    RowWalk walk = rows_walk(cx, query);
    for (const Borne *borne; (borne = rows_next(cx, &walk)) != NULL; given = true)
        if (borne->row->operation == OP_DENY)
            return false;
    return given;
}

void rows_inflict_all(const Context *cx, Query query)
{
    RowWalk walk = rows_walk(cx, query);
    for (const Borne *borne; (borne = rows_next(cx, &walk)) != NULL;) {
        int victim = borne->row->onto_attacker ? query.on->attacker : query.on->defender;
        if (borne->row->operation != OP_INFLICT || victim == NOBODY)
            continue;
        rows_spend(cx, borne);
        put_effect(cx, victim, borne->inflicts);
    }
}

bool rows_attempt(Context *cx, const Borne *borne, int who, int usual_roll)
{
    const Row *row = borne->row;
    bool works =
        row->amount <= 1 || roll_at_least(cx, row->die < 0 ? usual_roll : row->die, who,
                                          cx->setup->game->vocabulary->ward_die, row->amount);
    if (works || row->spent_by_trying)
        rows_spend(cx, borne);
    return works;
}
