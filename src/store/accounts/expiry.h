/* How long guests have been away, by a measure that a jump of the clock cannot fool. */
#ifndef SWERVE_STORE_ACCOUNTS_EXPIRY_H
#define SWERVE_STORE_ACCOUNTS_EXPIRY_H

#include "base/calendar.h"
#include "store/database/database.h"

/* The latest time at which a guest's last visit may have begun for them to have been away `days`;
 * or -1 if nobody can have been. Any stretch in which nobody came may be a jump of the clock, so
 * the longest does not count, nor does any of over two months. */
Timestamp expiry_limit(Database *database, int days, Timestamp now);

#endif
