// In this order, so that the server is already being asked who the user is while React and Chakra are set up.
import { actor } from './started';
import { draw } from './draw';

if (actor) draw(actor);
