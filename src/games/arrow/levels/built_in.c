#include "games/arrow/levels/built_in.h"

#include "base/memory.h"
#include "games/arrow/flight/plan.h"

const char *const CAMPAIGN_TEXTS[CAMPAIGN_LEVELS] = {
#include "campaign.inc"
};

/* So that no level is parsed to find its results. identity_test prints these. */
const Hash CAMPAIGN_IDENTITIES[CAMPAIGN_LEVELS] = {
    0x2277b66a2dceb50c, 0x06424bebfaa29028, 0x019b812e9c48cb64, 0x138c4b8ee0a0b3aa,
    0xfdf26d90b5751c28, 0x2cd86e863889ef12, 0xa9778ff375b4d2fe, 0x43756e72e9a2c957,
    0x59cc0878406a3a37, 0x9e7031634ce5776f, 0x36bc909bf0d0ff32, 0x56da0ecf7e38c520,
    0x748dd8c2e5c92cf8, 0x35bff04e79881308, 0x234e2de5d195d5d6, 0xf9539a30fde7ec6e,
    0x94c7f320ca6d9acc, 0xe45537d1e2775562, 0x4572276d3801a489, 0x8721d23404442836,
    0x3f18953081aa5428, 0x695e91e1dcab9231, 0xb3fed02d95a841df, 0x8ca030ba587e786c,
    0x6dea78c43f4cb44b, 0xade8c43fb47289e5, 0x101543e58158e66c, 0xd892487fdffd3c7a,
    0xbfae21ac2c4e333d, 0xfb31b861de57cb32, 0x5883cda88778e745, 0x8c8151d6a84bb671,
    0xe46727172ad1e656, 0x47b234b7e11098db, 0x4e123f54a711643b, 0x40c3d329ff5b3a1d,
    0x622d6fa7377014ab, 0x0b70e38162cf3eff, 0x440f51e661f6c64a, 0xc2bd9866b9348722,
    0x7281045a2b2325d0, 0x82ee0866ce353b2c, 0x8e0741a6b774707e, 0x33508721cc7e5354,
    0x6ab926989d9073b9, 0xa594dd87b1f225c5, 0x1f8465a40f735615, 0xab76f5c0972a7185,
};

const Chapter CAMPAIGN_CHAPTERS[CAMPAIGN_CHAPTER_COUNT] = {
    {"Bends", 1, 8},      {"Timing", 9, 16}, {"Order", 17, 24},
    {"Coasting", 25, 32}, {"Echo", 33, 40},  {"Flock", 41, 48},
};

const char *const MASTER_TEXTS[MASTER_LEVELS] = {
#include "master.inc"
};

const Hash MASTER_IDENTITIES[MASTER_LEVELS] = {
    0x3ab3c2e307ecc8bc, 0xb75acac04d506ccd, 0xd9fa0f57cd790763, 0x53e62fbf2ab449b9,
    0x095642ca8f840f5d, 0xd48279146583191e, 0xde63ee879bea265f, 0x28e5009e67b6bdf2,
    0x4788c480e36913c6, 0xa3c00fd16f083e38, 0xbdc32b316456675c, 0x067e554fe1b91fb4,
    0x1989c4bad7c1b474, 0xe263fca5a539a6cb, 0x4dc9a350f6d29de4, 0xc5bbf8967f80124b,
    0x8950b8034eb0cea7, 0x663f883e06c23d1f, 0xafa0e2d36699fda4, 0x4e7a1cd2eba47c70,
    0x7e2d90109eb8a09d, 0x99b082e417c71310, 0x959a4cfd117e6ea2, 0xd98bff621f0bcd8d,
};

const Chapter MASTER_CHAPTERS[MASTER_CHAPTER_COUNT] = {
    {"Knots", 1, 4}, {"Throws", 5, 8},  {"Clocks", 9, 12},
    {"Ice", 13, 16}, {"Crews", 17, 20}, {"Refrains", 21, 24},
};

const char *const CLASSIC_TEXTS[CAMPAIGN_LEVELS] = {
#include "classic.inc"
};

/* These never change: the files of earlier releases name them by number. */
const Hash CLASSIC_IDENTITIES[CAMPAIGN_LEVELS] = {
    0x2277b66a2dceb50c, 0x06424bebfaa29028, 0x019b812e9c48cb64, 0x35a1628ea2fe8826,
    0xd8e1e16d50dfad77, 0x6c59e108e61f0f70, 0x96eeb6f36141cc26, 0xf2c1ec8b704c5b7c,
    0x59cc0878406a3a37, 0x9e7031634ce5776f, 0x282b4d7431550d54, 0xed2b80a1027dfbb5,
    0xf3710ecf59cb1260, 0x0a87e4c5b60eaeba, 0x91f9201850f01a68, 0x79f72448e7213163,
    0x94c7f320ca6d9acc, 0xf203ce6ed966459b, 0xea1514a82eef1327, 0xd32328e826c406a1,
    0xd8ac20d8d0876ba1, 0x9a5dc087cf2e7ece, 0x8faa7f25fd5d7f62, 0x03c9656b11976f4e,
    0x888ddd7b85f760e8, 0xade8c43fb47289e5, 0x7ba1f58d849356bc, 0x121ed95946f50588,
    0xe5a3caafd4822e4b, 0x8ca23363cd8c2694, 0x6029a337c426826f, 0x6e919c85b6aaaa28,
    0xe46727172ad1e656, 0x47b234b7e11098db, 0x9ab77b70acc8c3a3, 0x68753bfc52657e09,
    0x90871938a48f19d5, 0x8282ad43d8ba02fd, 0x957f37d6e88f0ef6, 0x9fdd5d5049cb9b45,
    0x7281045a2b2325d0, 0x82ee0866ce353b2c, 0x967c937304b1c176, 0x33508721cc7e5354,
    0xc5c99595a6b5444d, 0xc1ffcf2a797a8cf2, 0x6b551c4dff52a568, 0xa233c2cb5c35dcc3,
};

/* A Command in half the room, as there are thousands. */
typedef struct {
    int16_t kind;
    int16_t x;
    int16_t y;
} ShortCommand;

typedef struct {
    Hash identity;
    int length;
    const ShortCommand *launch; /* ends with ARROW_COMMAND_LAUNCH */
} AuthorFlight;

static const AuthorFlight FLIGHTS[] = {
#include "games/arrow/levels/medals.inc"
};

static const AuthorFlight *find_flight(Hash identity)
{
    for (size_t i = 0; i < COUNT_OF(FLIGHTS); i++) {
        if (FLIGHTS[i].identity == identity) {
            return &FLIGHTS[i];
        }
    }
    return NULL;
}

/* The text of a built-in level, or NULL. */
static const char *find_text(Hash identity)
{
    static const Pack PACKS[] = {
        {.count = CAMPAIGN_LEVELS, .levels = CAMPAIGN_TEXTS, .identities = CAMPAIGN_IDENTITIES},
        {.count = MASTER_LEVELS, .levels = MASTER_TEXTS, .identities = MASTER_IDENTITIES},
        {.count = CAMPAIGN_LEVELS, .levels = CLASSIC_TEXTS, .identities = CLASSIC_IDENTITIES},
    };
    for (size_t i = 0; i < COUNT_OF(PACKS); i++) {
        const int number = pack_find(&PACKS[i], identity);
        if (number != 0) {
            return pack_level(&PACKS[i], number);
        }
    }
    return NULL;
}

int medal_length(Hash identity)
{
    const AuthorFlight *const flight = find_flight(identity);
    return flight != NULL ? flight->length : 0;
}

void medal_launch(const Level *level, Commands *launch)
{
    const Hash identity = level_identity(level);
    const AuthorFlight *const flight = find_flight(identity);
    const char *const text = find_text(identity);
    if (flight == NULL || text == NULL) {
        return;
    }
    Level flown;
    level_parse_valid(&flown, text);
    for (const ShortCommand *point = flight->launch; point->kind != ARROW_COMMAND_LAUNCH; point++) {
        const Command command = {point->kind, point->x, point->y, 0};
        commands_add(launch, plan_renumber(command, &flown, level).kind, point->x, point->y);
    }
    commands_add(launch, ARROW_COMMAND_LAUNCH, 0, 0);
}
