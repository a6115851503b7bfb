#include "games/arrow/levels/built_in.h"

#include "base/memory.h"

/* They are kept out of the levels' texts, which players print, copy and share. Each must be true of
 * its level's stored solution, which is the next hint. */
static const struct {
    Hash identity;
    const char *sentence;
} IDEAS[] = {
    /* The campaign */
    {0x2277b66a2dceb50c, "Curve round either side of the block."},                    /* 1 */
    {0x06424bebfaa29028, "Weave: under, over and under the posts."},                  /* 2 */
    {0x019b812e9c48cb64, "The low gaps line up, and save ink."},                      /* 3 */
    {0x138c4b8ee0a0b3aa, "Down the middle, up the far lane, and down once more."},    /* 4 */
    {0xfdf26d90b5751c28, "Fetch the low gem first, then double back to the top."},    /* 5 */
    {0x2cd86e863889ef12, "In at the first crack, out again, and in at the top."},     /* 6 */
    {0xa9778ff375b4d2fe, "Circle the top left planet, the far gem first."},           /* 7 */
    {0x43756e72e9a2c957, "Go through the trunk, and round the crown backwards."},     /* 8 */
    {0x59cc0878406a3a37, "The guard will have left the gem when you get there."},     /* 9 */
    {0x9e7031634ce5776f, "Go over the top, the way that the sails turn."},            /* 10 */
    {0x36bc909bf0d0ff32, "Lap the rock widely, and let the guard go by."},            /* 11 */
    {0x56da0ecf7e38c520, "Left gem first, then ride the far side's traffic."},        /* 12 */
    {0x748dd8c2e5c92cf8, "Ride the middle wheel round more than once."},              /* 13 */
    {0x35bff04e79881308, "Middle street first, then swing wide of the lorry."},       /* 14 */
    {0x234e2de5d195d5d6, "Steal the low gem against the traffic, then ride."},        /* 15 */
    {0xf9539a30fde7ec6e, "Low left, then high right: keep pace with the vane."},      /* 16 */
    {0x94c7f320ca6d9acc, "Visit both wings before you go to the door."},              /* 17 */
    {0xe45537d1e2775562, "Far gem first, and go with the roundabout."},               /* 18 */
    {0x4572276d3801a489, "Go out over the top, and home behind your start."},         /* 19 */
    {0x8721d23404442836, "Take the gem early, and come back over your start."},       /* 20 */
    {0x3f18953081aa5428, "Beat the lights, and leave the high gem until last."},      /* 21 */
    {0x695e91e1dcab9231, "Into the bottle first, and home behind your start."},       /* 22 */
    {0xb3fed02d95a841df, "Go round each block the way that its guards go."},          /* 23 */
    {0x8ca030ba587e786c, "Leave each gem for later, and the last room by the west."}, /* 24 */
    {0x6dea78c43f4cb44b, "The long way round is the quick one."},                     /* 25 */
    {0xade8c43fb47289e5, "Line up with the gap before you reach the ice."},           /* 26 */
    {0x101543e58158e66c, "Swing wide, and let the skater pass before you slide."},    /* 27 */
    {0xd892487fdffd3c7a, "In the last room, go the way that the wheel turns."},       /* 28 */
    {0xbfae21ac2c4e333d, "Slide along the bottom first, and up to the top last."},    /* 29 */
    {0xfb31b861de57cb32, "Catch the rebound, then idle until the shutter opens."},    /* 30 */
    {0x5883cda88778e745, "Ride round with the cue, and take the near gem last."},     /* 31 */
    {0x8c8151d6a84bb671, "Three gems below, and only then go in northwards."},        /* 32 */
    {0xe46727172ad1e656, "Draw one hop, and land as far on as the next wall."},       /* 33 */
    {0x47b234b7e11098db, "One wave must go over, under and between."},                /* 34 */
    {0x4e123f54a711643b, "One spike up and one down, in every repeat."},              /* 35 */
    {0x40c3d329ff5b3a1d, "Arch up at first, to dip after the bounce."},               /* 36 */
    {0x622d6fa7377014ab, "One wide dip takes a gem from each row."},                  /* 37 */
    {0x0b70e38162cf3eff, "End the pattern on the slant that crosses the ice."},       /* 38 */
    {0x440f51e661f6c64a, "Zigzag wider than the gates' spacing, and end lower."},     /* 39 */
    {0xc2bd9866b9348722, "Sag past the disc, to duck the patrol on the way back."},   /* 40 */
    {0x7281045a2b2325d0, "Send one arrow for the near gem, to make it late."},        /* 41 */
    {0x82ee0866ce353b2c, "One arrow pulls into the lay-by."},                         /* 42 */
    {0x8e0741a6b774707e, "Each waits for its door; the upper goes with the wheel."},  /* 43 */
    {0x33508721cc7e5354, "Let each arrow turn with the wheel."},                      /* 44 */
    {0x6ab926989d9073b9, "Wind behind both starts, then turn with the wheel."},       /* 45 */
    {0xa594dd87b1f225c5, "The upper arrow dawdles, and bounces second."},             /* 46 */
    {0x1f8465a40f735615, "The upper arrow repeats three times, the lower twice."},    /* 47 */
    {0xab76f5c0972a7185, "The first one out spends its wait on the far gem."},        /* 48 */

    /* The master pack */
    {0x3ab3c2e307ecc8bc, "Two arrows must wind behind where the portal lands."},    /* 1 */
    {0xb75acac04d506ccd, "Fly the first lap outside all that is still locked."},    /* 2 */
    {0xd9fa0f57cd790763, "Reach past the first gems, for the sake of later ones."}, /* 3 */
    {0x53e62fbf2ab449b9, "The last slide fences the field, so leave it to last."},  /* 4 */
    {0x095642ca8f840f5d, "The ride over the wall begins in the far corner."},       /* 5 */
    {0xd48279146583191e, "Let the bounces bring in the gems on the way back."},     /* 6 */
    {0xde63ee879bea265f, "Go past the goal, and right round the ring of portals."}, /* 7 */
    {0x28e5009e67b6bdf2, "One throw can use the same portal twice."},               /* 8 */
    {0x4788c480e36913c6, "Par counts length, not time, so wait in the mud."},       /* 9 */
    {0xa3c00fd16f083e38, "The tour that fits between the trams crosses itself."},   /* 10 */
    {0xbdc32b316456675c, "Dash through the gate, and do the far side first."},      /* 11 */
    {0x067e554fe1b91fb4, "You cannot pass a hand, so spend the wait on gems."},     /* 12 */
    {0x1989c4bad7c1b474, "Aim at a mirror, and the gems come on the rebound."},     /* 13 */
    {0xe263fca5a539a6cb, "The way home is off the outside of the glass."},          /* 14 */
    {0x4dc9a350f6d29de4, "Go the long way for the key, then aim at the goal."},     /* 15 */
    {0xc5bbf8967f80124b, "Turn on the islands, and fly no side twice."},            /* 16 */
    {0x8950b8034eb0cea7, "Each arrow takes a whole wing in one throw."},            /* 17 */
    {0x663f883e06c23d1f, "The arrow with the shortest way home goes furthest."},    /* 18 */
    {0xafa0e2d36699fda4, "They change ends by the portals, not by the middle."},    /* 19 */
    {0x4e7a1cd2eba47c70, "Bend each pattern for the gems of a later repeat."},      /* 20 */
    {0x7e2d90109eb8a09d, "Let the pattern climb, and reach down on the last lap."}, /* 21 */
    {0x99b082e417c71310, "One wave rides up one shaft and down the other."},        /* 22 */
    {0x959a4cfd117e6ea2, "Take the portal that leads back to the start."},          /* 23 */
    {0xd98bff621f0bcd8d, "Send the pattern the wrong way, at the mirror."},         /* 24 */

    /* The levels that only the classic pack has */
    {0x35a1628ea2fe8826, "Take the gems from right to left."},                       /* 4 */
    {0xd8e1e16d50dfad77, "Go under the first chevron, and over the second."},        /* 5 */
    {0x6c59e108e61f0f70, "Follow the shell all the way in."},                        /* 6 */
    {0x96eeb6f36141cc26, "Go up the left side, and come down through the belt."},    /* 7 */
    {0xf2c1ec8b704c5b7c, "Go round each bough before you dip in beside it."},        /* 8 */
    {0x282b4d7431550d54, "Loop round the rock until the gate opens."},               /* 11 */
    {0xed2b80a1027dfbb5, "Fetch the left gem first, then travel with the traffic."}, /* 12 */
    {0xf3710ecf59cb1260, "Pass each wheel on the side that turns your way."},        /* 13 */
    {0x0a87e4c5b60eaeba, "Take the bends wide, or you will be early."},              /* 14 */
    {0x91f9201850f01a68, "Ride with the horses, and pass the exit once."},           /* 15 */
    {0x79f72448e7213163, "Take the near gem, then the top one, and wait late."},     /* 16 */
    {0xf203ce6ed966459b, "Go east to the end, and come back by the middle."},        /* 18 */
    {0xea1514a82eef1327, "Come back behind the start of your own trail."},           /* 19 */
    {0xd32328e826c406a1, "Leave each room by its other door."},                      /* 20 */
    {0xd8ac20d8d0876ba1, "It takes a second lap to use the first key."},             /* 21 */
    {0x9a5dc087cf2e7ece, "Go round the outside first, and into the bottle last."},   /* 22 */
    {0x8faa7f25fd5d7f62, "Follow each guard round, and never meet one."},            /* 23 */
    {0x03c9656b11976f4e, "Leave room to pass behind your own trail."},               /* 24 */
    {0x888ddd7b85f760e8, "The long way round is the quick one."},                    /* 25 */
    {0x7ba1f58d849356bc, "Come down on the mirror from high up."},                   /* 27 */
    {0x121ed95946f50588, "Each portal leads on to the next room."},                  /* 28 */
    {0xe5a3caafd4822e4b, "Cross the ice in straight lines, and turn between."},      /* 29 */
    {0x8ca23363cd8c2694, "Only the lowest way in leads to the goal."},               /* 30 */
    {0x6029a337c426826f, "Throw along the top, and catch along the bottom."},        /* 31 */
    {0x6e919c85b6aaaa28, "Enter the same portal from three sides."},                 /* 32 */
    {0x9ab77b70acc8c3a3, "Put a loop in the pattern."},                              /* 35 */
    {0x68753bfc52657e09, "Curve down, and let the mirror turn it upward."},          /* 36 */
    {0x90871938a48f19d5, "Draw one dip, which the portal carries to the next row."}, /* 37 */
    {0x8282ad43d8ba02fd, "The first repeat aims the slide across the ice."},         /* 38 */
    {0x957f37d6e88f0ef6, "Make one repeat last as long as one beat of the gates."},  /* 39 */
    {0x9fdd5d5049cb9b45, "Slope down, so that the way back is below the way out."},  /* 40 */
    {0x967c937304b1c176, "Each must dawdle until the other has its key."},           /* 43 */
    {0xc5c99595a6b5444d, "The middle arrow winds behind the others' starts."},       /* 45 */
    {0xc1ffcf2a797a8cf2, "Send one arrow the long way, to bounce later."},           /* 46 */
    {0x6b551c4dff52a568, "One dips first, so that they cross at different times."},  /* 47 */
    {0xa233c2cb5c35dcc3, "The middle arrow must wait for the last door."},           /* 48 */
};

const char *level_idea(Hash identity)
{
    for (size_t i = 0; i < COUNT_OF(IDEAS); i++) {
        if (IDEAS[i].identity == identity) {
            return IDEAS[i].sentence;
        }
    }
    return NULL;
}
