import { testScreens } from "../screens.mjs";
import { numbersLeg } from "./tour.mjs";

testScreens("numbers", numbersLeg);
