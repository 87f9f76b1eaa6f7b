import { shardbound } from "./shardbound.js";
import { sharedboard } from "./sharedboard.js";
import { wyrdstone } from "./wyrdstone.js";

export const games = [shardbound, wyrdstone, sharedboard];
