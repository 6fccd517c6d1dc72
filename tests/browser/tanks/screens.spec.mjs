import { testScreens } from "../screens.mjs";
import { tanksLeg } from "./tour.mjs";

testScreens("tanks", tanksLeg);
