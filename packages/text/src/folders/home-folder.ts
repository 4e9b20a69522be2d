import { homedir, userInfo } from 'node:os';
import { isAbsolute } from 'node:path';

/**
 * Node gives HOME even when it is empty or unexpanded. The home folder's dictionary would then go unread, and its keys
 * would be made inside the project. It throws when the system knows no home for this user.
 */
export function homeFolder(): string {
  return isAbsolute(homedir()) ? homedir() : userInfo().homedir;
}
