import { testScreens } from "../screens.mjs";
import { eggsLeg } from "./tour.mjs";

testScreens("eggs", eggsLeg);
