import { testScreens } from "../screens.mjs";
import { blocksLeg } from "./tour.mjs";

testScreens("blocks", blocksLeg);
