#include "games/traffic/tuning.h"

#include "core/angle.h"

/* A released table is never edited: replays depend on it. */
static const TrafficTuning TUNINGS[TRAFFIC_RULES] = {
    {
        .speeds = {9, 6.5, 4.5},
        .shares = {0.4, 0.4, 0.2},
        .turn_rate = 2.5,
        .crash_distance = 5,
        .lock_distance = 6,
        .lives = 3,

        .gaps = {1.4, 3.2},
        .gap_decays = {1200, 75},
        .gap_jitter = 0.3,
        .entry_distance = 24,
        .entry_safety = 3,
        .notice_ticks = 2 * TICKS_PER_SECOND,
        .wave_ticks = 36 * TICKS_PER_SECOND,
        .lull_ticks = 8 * TICKS_PER_SECOND,

        .storm_radius = 11,
        .storm_speed = 1.5,
        .deck_steady_ticks = 15 * TICKS_PER_SECOND,
        .deck_turn_ticks = 4 * TICKS_PER_SECOND,
        .deck_turn = 45 * ANGLE_DEGREE,

        .maps[TRAFFIC_AIRFIELD] =
            {
                .runways = {{{56, 30}, {1, 0}, 44}, {{98, 58}, {-1, 0}, 32}, {.gate = {119, 30}}},
                .spacing = 0.88,
            },
        .maps[TRAFFIC_RIDGE] =
            {
                .runways = {{{56, 66}, {-1, 0}, 40}, {{112, 26}, {1, 0}, 30}, {.gate = {37, 26}}},
                .spacing = 1,
                .peak_count = 5,
                .peaks =
                    {{{72, 15}, 8}, {{77, 26}, 7}, {{90, 56}, 8}, {{98, 67}, 9}, {{126, 58}, 6}},
            },
        .maps[TRAFFIC_STORM] =
            {
                .runways = {{{104, 62}, {-1, 0}, 44}, {{52, 26}, {1, 0}, 32}, {.gate = {109, 34}}},
                .spacing = 1,
                .storm_count = 3,
            },
        .maps[TRAFFIC_CARRIER] =
            {
                .runways = {{{48, 42}, {1, 0}, 48}, {{96, 42}, {-1, 0}, 48}, {.gate = {129, 70}}},
                .spacing = 0.95,
                .is_afloat = true,
            },
    },
    {
        .speeds = {9, 6.5, 4.5},
        .shares = {0.4, 0.4, 0.2},
        .turn_rate = 2.5,
        .crash_distance = 7,
        .lock_distance = 6,
        .lives = 3,

        .gaps = {2.1, 2.7},
        .gap_decays = {900, 80},
        .gap_jitter = 0.3,
        .entry_distance = 22,
        .entry_safety = 4,
        .notice_ticks = 2 * TICKS_PER_SECOND,
        .wave_ticks = 32 * TICKS_PER_SECOND,
        .lull_ticks = 8 * TICKS_PER_SECOND,

        .storm_radius = 11,
        .storm_speed = 1.5,
        .deck_steady_ticks = 15 * TICKS_PER_SECOND,
        .deck_turn_ticks = 4 * TICKS_PER_SECOND,
        .deck_turn = 45 * ANGLE_DEGREE,
        .foresees_turns = true,

        .first_waves = {2, 3, 4, 5, 15},
        .low_fuel_share = 0.15,
        .fuel_detour = 45,
        .fuel_reserve = 7,
        .heavy_share = 0.25,
        .heavy_speed = 6,
        .heavy_room = 2.5,
        .closing_tick = 10 * TICKS_PER_SECOND,
        .closed_ticks = 12 * TICKS_PER_SECOND,
        .rush_gain = 0.1,

        .maps[TRAFFIC_AIRFIELD] =
            {
                .runways = {{{48, 26}, {1, 0}, 44}, {{98, 58}, {-1, 0}, 32}, {.gate = {129, 38}}},
                .spacing = 0.9,
            },
        .maps[TRAFFIC_RIDGE] =
            {
                .runways = {{{60, 66}, {-1, 0}, 36}, {{108, 26}, {1, 0}, 30}, {.gate = {37, 26}}},
                .spacing = 1,
                .peak_count = 5,
                .peaks =
                    {{{72, 15}, 8}, {{77, 26}, 7}, {{90, 56}, 8}, {{98, 67}, 9}, {{126, 58}, 6}},
            },
        .maps[TRAFFIC_STORM] =
            {
                .runways = {{{104, 62}, {-1, 0}, 44}, {{52, 26}, {1, 0}, 32}, {.gate = {115, 38}}},
                .spacing = 1,
                .storm_count = 3,
            },
        .maps[TRAFFIC_CARRIER] =
            {
                .runways = {{{48, 42}, {1, 0}, 48}, {{96, 42}, {-1, 0}, 48}, {.gate = {129, 70}}},
                .spacing = 0.95,
                .is_afloat = true,
            },
    }};

const TrafficTuning *traffic_tuning(int rules)
{
    return &TUNINGS[rules - 1];
}
