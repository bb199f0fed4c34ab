#include "import/header.h"

enum { LONGEST_HEADER = 20, FEWEST_WORDS = 4, MOST_TOKENS = 100, MOST_ROWS = 5 };

#define SECONDARY "secondary|sec|secondaire|secondaires|secondario|secondarie|drugorzedne"
#define MOVEMENT "m|sz|mv|mov|move|movement"

bool is_secondary_caption(const Token *token)
{
    return key_is(&token->key, SECONDARY);
}

bool is_caption(const Token *token)
{
    return key_is(&token->key, SECONDARY
                  "|main|primary|profile|profil|principal|principales|profilo|primario|"
                  "principale|cechy|glowne|pierwszorzedne|caracteristiques|characteristics|stats");
}

bool is_row_label(const Token *token)
{
    return key_is(&token->key,
                  "starting|start|base|initial|advance|advances|scheme|taken|current|total|"
                  "poczatkowa|poczatkowe|schemat|rozwoju|rozwoj|aktualna|aktualne|de|plan|carriere|"
                  "avancement|"
                  "actuel|iniziale|schema|avanzamento|avanzamenti|attuale");
}

bool is_cell(const Token *token)
{
    if (!is_value(token) || token->breaks == 0)
        return is_value(token);
    Token next = next_token(token);
    return next.kind != TOKEN_WORD || next.breaks > 0 || *next.end == ':' || is_caption(&next) ||
           (is_digit(*next.start) && is_slip(&next)) ||
           (token->kind != TOKEN_DASH && next.end - next.start <= 4 &&
            is_characteristic(&next.key));
}

bool is_slip(const Token *token)
{
    Token next = next_token(token);
    return token->kind == TOKEN_WORD && token->breaks == 0 && token->end - token->start <= 3 &&
           is_value(&next) && next.breaks == 0;
}

/* The words from here on, passing over values and captions, as far as the next header. */
static int gather(const Token *first, Key *words, bool *has_values)
{
    int count = 0;
    bool has_weapon_skill = false;
    Token token = *first;
    for (int i = 0; i < MOST_TOKENS && count < LONGEST_HEADER; i++, token = next_token(&token)) {
        *has_values = *has_values || is_value(&token);
        if (is_value(&token) || is_caption(&token) || is_row_label(&token))
            continue;
        if (!is_characteristic(&token.key) || (has_weapon_skill && is_weapon_skill(&token.key)))
            break;
        has_weapon_skill = has_weapon_skill || is_weapon_skill(&token.key);
        words[count++] = token.key;
    }
    return count;
}

bool header_at(const Token *token, Header *header)
{
    bool moves_first = key_is(&token->key, MOVEMENT);
    if (!moves_first && !is_weapon_skill(&token->key))
        return false;
    /* Prose names characteristics too, but seldom in this order, or so many. */
    Token second = next_token(token);
    for (int i = 0; i < MOST_ROWS && is_value(&second); i++)
        second = next_token(&second);
    if (!(moves_first ? is_weapon_skill(&second.key) : key_is(&second.key, "bs|us|ct|ab")))
        return false;
    Key words[LONGEST_HEADER];
    bool has_values = false;
    int count = gather(token, words, &has_values), known = 0;

    if (count < (has_values ? FEWEST_WORDS : 2 * FEWEST_WORDS))
        return false;
    *header = (Header){language_of(words, count, &known), other_edition(words, count)};
    return known >= FEWEST_WORDS;
}
