/* Whom each player would rather not hear. It lasts, and follows a change of name. */
#ifndef SWERVE_STORE_CLUB_MUTES_H
#define SWERVE_STORE_CLUB_MUTES_H

#include "store/accounts/accounts.h"

bool mutes_hold(Database *database, PlayerId listener, const char *speaker);

/* It is a transaction of its own. */
bool mutes_set(Database *database, const char *listener, const char *speaker, bool is_muted,
               Error *error);

#endif
