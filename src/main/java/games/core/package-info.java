/** What every game is made of: rules, a match, seats, bots and seeded chance. Depends on the JDK alone. */
@NullMarked
package games.core;

import org.jspecify.annotations.NullMarked;
