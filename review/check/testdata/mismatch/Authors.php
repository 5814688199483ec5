<?php
class Author {
    public function getEmail() { return $this->contact->getAddress(); }
    public function getPhone() { return $this->contact->getEmail(); } // want "only-value.*says .phone."
}
