export class Courier {
  canDelivers(): boolean { return this.free; } // want "auxiliary.*try canDeliver"
  shouldUnlocked(): boolean { return this.near; } // want "try shouldUnlock"
  hasReachLimit(): boolean { return this.load > 9; } // want "try hasReachedLimit"
  doesRouteHasToll(): boolean { return this.toll; } // want "try doesRouteHaveToll"
  wasDeliver(): boolean { return this.done; } // want "is-verb.*try wasDelivered"
  isAddressesMatch(): boolean { return this.same; } // want "try addressesMatch"
  canProceed(): boolean { return this.ready; }
  canAccess(): boolean { return this.key; }
  hasReadPermission(): boolean { return this.reads; }
  shouldUpdatesBeSent(): boolean { return this.loud; }
}
