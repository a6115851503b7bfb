/* Makes what one user creates in a shared folder usable by all who can write that folder. */
#ifndef SWERVE_STORE_SHARING_H
#define SWERVE_STORE_SHARING_H

/* Gives `path`, if it is this user's, to the folder's group. On Linux it also admits the folder's
 * owner, who need not be in that group: a kiosk's account is not. Some file systems have no groups
 * or access lists, so this cannot fail. */
void sharing_extend(const char *folder, const char *path);

#endif
